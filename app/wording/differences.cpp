#include "wording/wording.h"

namespace sheetwright {
namespace {

using Type = Difference::Type;

class Phrases {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    explicit Phrases(const Difference& difference)
        : m_difference(&difference),
          m_subject(qs(difference.subject)),
          m_from(qs(difference.from)),
          m_to(qs(difference.to)) {}

    [[nodiscard]] QString text() const {
        switch (m_difference->type) {
            case Type::Name: return changed(tr("name"));
            case Type::Score: return changed(tr("assigned %1").arg(m_subject));
            case Type::Race: return changed(tr("race"));
            case Type::Background: return changed(tr("background"));
            case Type::Experience: return changed(tr("experience"));
            case Type::Packs: return changed(tr("rule packs"));
            case Type::Campaign: return tr("the campaign or its house rules changed");
            case Type::Class:
                if (m_from.isEmpty()) return tr("a level in %1").arg(m_to);
                return m_to.isEmpty() ? tr("the level in %1 was removed").arg(m_from) : changed(tr("class"));
            case Type::HitDie:
                if (!m_difference->ofThePast) return tr("rolled %1 for hit points").arg(m_to);
                return tr("the hit die went from %1 to %2")
                    .arg(m_from.isEmpty() ? tr("fixed") : m_from, m_to.isEmpty() ? tr("fixed") : m_to);
            case Type::Choice:
                if (m_from.isEmpty()) return tr("took %1 (%2)").arg(m_to, m_subject);
                return m_to.isEmpty() ? tr("gave up %1 (%2)").arg(m_from, m_subject) : changed(m_subject);
            case Type::Gift: return came(tr("the DM's gift \"%1\"").arg(m_subject));
            case Type::PackEvent: return came(m_subject);
            case Type::Item:
                if (!m_from.isEmpty() && !m_to.isEmpty()) return changed(m_subject);
                return came(m_from + m_to == "1" ? m_subject : m_subject + " ×" + m_from + m_to);
            case Type::Coins: return coins();
            case Type::Journal: return journal();
        }
        return {};
    }

private:
    [[nodiscard]] QString changed(const QString& what) const {
        return tr("%1 went from %2 to %3")
            .arg(what, m_from.isEmpty() ? tr("none") : m_from, m_to.isEmpty() ? tr("none") : m_to);
    }
    [[nodiscard]] QString came(const QString& what) const {
        return (m_from.isEmpty() ? tr("%1 added") : tr("%1 removed")).arg(what);
    }
    [[nodiscard]] QString coins() const {
        const QString pattern = m_difference->ofThePast
                                    ? tr("the purse went from %1 to %2, which the journal does not explain")
                                    : tr("the purse went from %1 to %2");
        return pattern.arg(Wording::price(m_from.toLongLong()), Wording::price(m_to.toLongLong()));
    }
    [[nodiscard]] QString journal() const {
        const JournalEntry entry = m_difference->entry.value_or(JournalEntry{});
        const QString pattern = m_difference->ofThePast ? tr("gone from the journal, day %1: %2") : tr("day %1: %2");
        return pattern.arg(QString::number(entry.day + 1), Wording::journalEntry(entry));
    }

    const Difference* m_difference;
    QString m_subject;
    QString m_from;
    QString m_to;
};

}  // namespace

QString Wording::difference(const Difference& difference) {
    const QString text = Phrases(difference).text();
    return difference.level > 0 ? tr("Level %1: %2").arg(QString::number(difference.level), text) : capitalised(text);
}

}  // namespace sheetwright
