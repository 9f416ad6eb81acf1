#include "exchange/import_job.h"
#include "exchange/readers.h"
#include "wording/text.h"

namespace sheetwright::exchange {

std::string excerptOf(const QString& html) {
    constexpr qsizetype longest = 4000;
    const QString text = plainTextOf(html.left(4 * longest));
    return (text.size() > longest ? text.left(longest) + "…" : text).toStdString();
}

ImportJob::ImportJob(const Foreign& foreign, const Evaluation& blank)
    : m_foreign(&foreign),
      m_matcher(blank),
      m_result{.character = blank, .program = foreign.program, .isOf2024 = foreign.isOf2024} {}

Imported ImportJob::run() {
    matchMentions();
    takeOrigin();
    takeChoices();
    takeGear();
    takeFigures();
    takeResistances();
    takeState();
    takeStory();
    return std::move(m_result);
}

void ImportJob::send(const Command& command) {
    CommandResult result = sheetwright::apply(character(), command);
    auto* applied = std::get_if<Applied>(&result);
    if (applied == nullptr) throw ForeignError(tr("the rules of the standard game could not be loaded"));
    m_result.character = std::move(applied->next);
}

void ImportJob::note(Treatment treatment, std::string_view what, const QString& name, const QString& ours) {
    const auto isSame = [&](const ImportNote& other) {
        return other.treatment == treatment && other.what == what && other.name == name && other.ours == ours;
    };
    if (std::ranges::none_of(m_result.notes, isSame)) m_result.notes.append({treatment, std::string(what), name, ours});
}

void ImportJob::noteMatch(const QString& name, const Entry& entry, bool isGuess) {
    if (isGuess) {
        note(Treatment::ReadAs, idOf(entry.kind), name, qs(entry.name));
    } else {
        note(Treatment::Came, idOf(entry.kind), qs(entry.name));
    }
}

std::string ImportJob::labelled(const QString& name) const {
    return tr("%1 (from %2)").arg(name, nameOf(m_foreign->program)).toStdString();
}

KeepAsGift& ImportJob::keepUnknown(const Mention& mention) {
    constexpr std::array words{"race",    "background", "class",       "archetype", "feat",
                               "feature", "spell",      "proficiency", "expertise", "creature"};
    constexpr qsizetype longest = 200;
    const QString name = mention.label.left(longest);
    note(Treatment::AsGift, words.at(static_cast<std::size_t>(mention.type)), name);
    const auto kept = std::ranges::find(m_gifts.gifts, name.toStdString(), &KeepAsGift::label);
    if (kept != m_gifts.gifts.end()) return *kept;
    return m_gifts.gifts.emplace_back(KeepAsGift{.label = name.toStdString(), .note = excerptOf(mention.description)});
}

Imported importCharacter(const Foreign& foreign, const Evaluation& blank) { return ImportJob(foreign, blank).run(); }

}  // namespace sheetwright::exchange
