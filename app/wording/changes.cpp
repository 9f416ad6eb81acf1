#include "wording/changes.h"

#include "wording/actions.h"

namespace sheetwright {
namespace {

class ChangeList {
    Q_DECLARE_TR_FUNCTIONS(Changes)

public:
    ChangeList(const Sheet& before, const Sheet& after) : m_before(&before), m_after(&after) {}

    QList<SheetChange> all() {
        abilities();
        for (const std::string_view id : {stats::hitPoints, stats::armorClass, stats::attacksPerAction}) stat(id);
        stat(stats::proficiencyBonus, true);
        statsOf(stats::speedPrefix);
        casting();
        attacks();
        load();
        statsOf(stats::slotsPrefix);
        for (const std::string_view id : {stats::pactSlotsCount, stats::pactSlotsLevel}) stat(id);
        stat(stats::initiative, true);
        training();
        statsOf(stats::sensePrefix);
        resources();
        resistances();
        proficiencies();
        return m_changes;
    }

    /// After all(): the stats and skills that it passes over, and the traits, spells and features.
    QList<SheetChange> withTheRest() {
        const auto isListed = [&](const std::string& name) {
            return std::ranges::count(m_changes, qs(name), &SheetChange::name) > 0;
        };
        for (const auto& [id, line] : m_after->stats) {
            if (!isListed(line.entry->name) && id != stats::attunedItems && id != stats::encumbrance) stat(id);
        }
        for (const SkillLine& now : m_after->skills) {
            const auto was = skillBefore(now);
            if (was != m_before->skills.end() && !isListed(now.entry->name))
                number(qs(now.entry->name), was->bonus.total(), now.bonus.total(), true);
        }
        const auto changedFacts = [&](const QList<Fact>& before, const QList<Fact>& after) {
            for (const Fact& fact : after) {
                const auto was = std::ranges::find(before, fact.caption, &Fact::caption);
                const QStringList earlier = was != before.end() ? was->text.split(", ") : QStringList();
                gainedAndLost(fact.caption, earlier, fact.text.split(", "));
            }
        };
        m_changes.removeIf([](const SheetChange& change) { return change.name == tr("Resistance"); });
        changedFacts(Wording::traits(*m_before), Wording::traits(*m_after));
        for (SheetChange& change : m_changes) {
            const bool isOfUses =
                std::ranges::count(m_after->resources, change.name.toStdString(), &ResourceLine::name) > 0;
            if (isOfUses && change.to.toInt() > 0) change.name = tr("%1, uses").arg(change.name);
        }
        const auto namesOf = [](const auto& lines, bool ofSpells) {
            QStringList names;
            for (const auto& line : lines) {
                if (line.entry->spell().has_value() == ofSpells) names << qs(line.entry->name);
            }
            names.removeDuplicates();
            return names;
        };
        gainedAndLost(tr("Features"), namesOf(m_before->features, false), namesOf(m_after->features, false));
        gainedAndLost(tr("Companions"), namesOf(m_before->companions, false), namesOf(m_after->companions, false));
        gainedAndLost(tr("Spells"), namesOf(m_before->spells, true), namesOf(m_after->spells, true));
        return m_changes;
    }

private:
    /// The two sheets may be of different rulebooks.
    [[nodiscard]] std::vector<SkillLine>::const_iterator skillBefore(const SkillLine& now) const {
        return std::ranges::find(m_before->skills, now.entry->id, [](const SkillLine& line) { return line.entry->id; });
    }

    void number(const QString& name, int from, int to, bool isBonus = false) {
        const auto shown = [&](int value) { return isBonus ? Wording::withSign(value) : QString::number(value); };
        if (from != to) m_changes.append({name, shown(from), shown(to), to > from});
    }

    void stat(std::string_view id, bool isBonus = false) {
        const auto line = m_after->stats.find(id);
        if (line != m_after->stats.end())
            number(qs(line->second.entry->name), m_before->stat(id), m_after->stat(id), isBonus);
    }

    void statsOf(std::string_view family) {
        for (const auto& [id, line] : m_after->stats) {
            if (id.starts_with(family)) stat(id);
        }
    }

    void abilities() {
        for (const Ability ability : allAbilities) {
            const AbilityLine& now = m_after->abilities[ability];
            number(qs(now.entry->name), m_before->abilities[ability].score.total(), now.score.total());
        }
    }

    void casting() {
        for (const CasterLine& now : m_after->casters) {
            const QString name = m_after->casters.size() > 1 ? tr("Spell save DC (%1)").arg(qs(now.casterClass->name))
                                                             : tr("Spell save DC");
            const auto was = std::ranges::find(m_before->casters, now.casterClass->id,
                                               [](const CasterLine& line) { return line.casterClass->id; });
            if (was == m_before->casters.end()) {
                m_changes.append({name, {}, QString::number(now.saveDc.total())});
                continue;
            }
            number(name, was->saveDc.total(), now.saveDc.total());
            number(tr("Spells prepared"), was->prepared.value_or(0), now.prepared.value_or(0));
        }
    }

    void attacks() {
        const auto shown = [](const AttackLine& line) {
            const QString dice = Wording::dice(line.dice, line.damageBonus.total());
            return Wording::toHit(line) + " · " + (line.extraDamage.empty() ? dice : Wording::damage(line));
        };
        const auto worth = [](const AttackLine& line) {
            return (2 * (line.toHit.total() + line.damageBonus.total())) + (line.dice.count * (line.dice.sides + 1));
        };
        for (const AttackLine& now : m_after->attacks) {
            if (!now.mode.empty()) continue;
            const auto was = std::ranges::find(m_before->attacks, now.key, &AttackLine::key);
            if (was == m_before->attacks.end()) {
                m_changes.append({qs(now.name), {}, shown(now)});
            } else if (shown(*was) != shown(now) && now.dice.sides > 1) {
                m_changes.append({qs(now.name), shown(*was), shown(now), worth(now) >= worth(*was)});
            }
        }
    }

    void load() {
        const QString from = Wording::pounds(m_before->carriedPounds);
        const QString to = Wording::pounds(m_after->carriedPounds);
        const bool isFine =
            m_after->encumbrance == Encumbrance::None || m_after->carriedPounds < m_before->carriedPounds;
        if (from != to) m_changes.append({tr("Load"), from, to, isFine});
    }

    /// A save or a skill that merely follows its ability or the proficiency bonus would crowd out the rest.
    void training() {
        const bool sameBonus = m_before->stat(stats::proficiencyBonus) == m_after->stat(stats::proficiencyBonus);
        const auto followsNothing = [&](Ability ability) {
            return sameBonus && m_before->abilities[ability].score.total() == m_after->abilities[ability].score.total();
        };
        for (const Ability ability : allAbilities) {
            const AbilityLine& was = m_before->abilities[ability];
            const AbilityLine& now = m_after->abilities[ability];
            if (was.saveTraining != now.saveTraining || followsNothing(ability))
                number(tr("%1 save").arg(Wording::shortName(ability)), was.save.total(), now.save.total(), true);
        }
        for (const SkillLine& now : m_after->skills) {
            const auto was = skillBefore(now);
            if (was != m_before->skills.end() && was->training != now.training)
                number(qs(now.entry->name), was->bonus.total(), now.bonus.total(), true);
        }
    }

    void resources() {
        for (const ResourceLine& now : m_after->resources) {
            const auto was = std::ranges::find(m_before->resources, now.id, &ResourceLine::id);
            if (was != m_before->resources.end()) {
                number(qs(now.name), was->maximum.total(), now.maximum.total());
            } else if (!now.unlimited) {
                m_changes.append({qs(now.name), {}, QString::number(now.maximum.total())});
            }
        }
    }

    void gainedAndLost(const QString& name, const QStringList& before, const QStringList& after) {
        const auto without = [](QStringList all, const QStringList& others) {
            all.removeIf([&](const QString& word) { return others.contains(word); });
            return all.join(", ");
        };
        if (const QString gained = without(after, before); !gained.isEmpty()) m_changes.append({name, {}, gained});
        if (const QString lost = without(before, after); !lost.isEmpty()) m_changes.append({name, lost, {}, false});
    }

    void resistances() {
        const auto words = [](const Sheet& sheet) {
            QStringList list;
            if (const auto found = sheet.traits.find(TraitKind::Resistance); found != sheet.traits.end()) {
                for (const std::string& word : found->second) list << Wording::word(word);
            }
            return list;
        };
        gainedAndLost(tr("Resistance"), words(*m_before), words(*m_after));
    }

    void proficiencies() {
        const auto names = [](const Sheet& sheet) {
            QStringList list;
            for (const ProficiencyLine& line : sheet.proficiencies) {
                if (!line.entry->hasTag(tags::skill)) list << qs(line.entry->name);
            }
            return list;
        };
        gainedAndLost(tr("Proficiency"), names(*m_before), names(*m_after));
    }

    const Sheet* m_before;
    const Sheet* m_after;
    QList<SheetChange> m_changes;
};

}  // namespace

QList<SheetChange> Changes::between(const Sheet& before, const Sheet& after) { return ChangeList(before, after).all(); }

QList<SheetChange> Changes::inFull(const Evaluation& before, const Evaluation& after) {
    ChangeList list(before.sheet(), after.sheet());
    list.all();
    QList<SheetChange> changes = list.withTheRest();
    const std::vector<ActionRow> earlier = actionsOf(before);
    for (const ActionRow& action : actionsOf(after)) {
        // Attacks have their lines above, and the standard actions and rolls only follow the skills.
        if (action.sort == ActionSort::Attack || action.sort == ActionSort::Standard || action.sort == ActionSort::Roll)
            continue;
        const auto was = std::ranges::find(earlier, action.id(), &ActionRow::id);
        const QString from = was != earlier.end() ? ActionWords::outlook(*was) : QString();
        if (const QString to = ActionWords::outlook(action); to != from)
            changes.append({ActionWords::name(action), from, to});
    }
    return changes;
}

}  // namespace sheetwright
