#include "print/sections.h"

namespace sheetwright::print {
namespace {

constexpr int mostTickBoxes = 20;

Block figure(const QString& value) { return text({{value, Face::Figure}}, Qt::AlignHCenter); }

Block note(const QString& words) { return text({{words, Face::Caption}}, Qt::AlignHCenter); }

Block rollLine(Training training, const QString& bonus, const Runs& name) {
    return row({{pip(static_cast<Pip>(training)), 8 * pt},
                {text({{bonus.isEmpty() ? "___" : bonus, Face::Strong}}, Qt::AlignRight), 16 * pt},
                {text(name), 1}});
}

}  // namespace

Block SheetSections::fact(const Fact& fact) {
    return stack({text({{fact.caption + "  ", Face::Strong}, {fact.text}}), gap(1.5 * pt)});
}

Section SheetSections::verdict() const {
    if (m_blank || (m_sheet->legal() && m_sheet->complete)) return {};
    QStringList faults;
    for (const Problem& problem : m_sheet->problems) faults << Wording::problem(problem);
    faults << Wording::missingSteps(*m_character);
    const auto open =
        std::ranges::count_if(m_sheet->choices, [](const ChoiceLine& line) { return line.room > 0 && !line.optional; });
    if (open > 0) faults << tr("Choices still open: %1").arg(open);
    constexpr qsizetype mostNamed = 4;
    if (faults.size() > mostNamed) faults = faults.first(mostNamed) << tr("%1 more").arg(faults.size() - mostNamed);
    return {{}, {text({{Wording::verdict(*m_sheet) + ".  ", Face::Heading}, {faults.join(". ") + "."}})}};
}

Section SheetSections::plight() const {
    const QString words = shown(Wording::plight(*m_evaluation));
    if (words.isEmpty()) return {};
    return {{}, {text({{words, Face::Heading}})}};
}

Sections SheetSections::masthead() const {
    QStringList about{Wording::identity(*m_sheet)};
    if (const auto alignment = m_character->details.find("alignment"); alignment != m_character->details.end())
        about << qs(alignment->second);
    const Block title =
        m_blank ? stack({ruled(gap(20 * pt)), text({{tr("Name, race, class and background"), Face::Caption}})})
                : stack({text({{Wording::name(*m_character), Face::Title}}), text({{about.join(" · "), Face::Prose}})});
    const QString experience = m_character->experience ? current(*m_character->experience) : QString();
    constexpr qreal height = 36 * pt;
    const Block head =
        row({{title, 1},
             {box(tr("Level"), figure(shown(QString::number(m_sheet->level))), height, true), 42 * pt},
             {box(tr("Proficiency"), figure(shown(Wording::withSign(m_sheet->stat(stats::proficiencyBonus)))), height,
                  true),
              52 * pt},
             {box(tr("Experience"), writeIn({tr("Experience"), {Track::Kind::Experience}}, experience, Face::Figure),
                  height),
              64 * pt}});
    return {{{}, {head}}, plight(), verdict()};
}

Section SheetSections::abilities() const {
    QList<Cell> cells;
    for (const AbilityLine& line : m_sheet->abilities.values) {
        const int score = line.score.total();
        const Block content = stack({figure(shown(Wording::withSign(modifierOf(score)))),
                                     text({{shown(QString::number(score))}}, Qt::AlignHCenter)});
        cells.append({box(qs(line.entry->name), content, 44 * pt, true), 1.0 / 3});
    }
    return {{}, {row(cells.first(3)), gap(4 * pt), row(cells.last(3))}};
}

Sections SheetSections::checks() const {
    Section saves{tr("Saving throws"), {}};
    const auto& lines = m_sheet->abilities.values;
    const auto save = [this](const AbilityLine& line) {
        return Cell{rollLine(line.saveTraining, shown(Wording::withSign(line.save.total())), {{qs(line.entry->name)}}),
                    0.5};
    };
    for (std::size_t index = 0; index < 3; ++index)
        saves.blocks << row({save(lines.at(index)), save(lines.at(index + 3))});

    Section skills{tr("Skills"), {}};
    for (const SkillLine& skill : m_sheet->skills) {
        skills.blocks << rollLine(skill.training, shown(Wording::withSign(skill.bonus.total())),
                                  {{qs(skill.entry->name)}, {"  " + Wording::shortName(skill.ability), Face::Caption}});
    }
    Section senses{tr("Senses and defences"), {}};
    senses.blocks << fact({tr("Passive"), tr("Perception %1, Insight %2, Investigation %3")
                                              .arg(m_sheet->stat(stats::passivePerception))
                                              .arg(m_sheet->stat(stats::passiveInsight))
                                              .arg(m_sheet->stat(stats::passiveInvestigation))});
    for (const Fact& line : Wording::defences(*m_sheet)) senses.blocks << fact(line);
    Section training{tr("Proficiencies"), {}};
    for (const Fact& line : Wording::proficiencies(*m_sheet)) training.blocks << fact(line);
    if (m_blank) {
        senses.blocks = QList<Block>(5, ruled(gap(11 * pt)));
        training.blocks = QList<Block>(12, ruled(gap(11 * pt)));
    }
    return {abilities(), saves, skills, senses, training};
}

Section SheetSections::vitals() const {
    const Sheet& sheet = *m_sheet;
    const PlayState& state = m_character->state;
    const auto stat = [&](std::string_view id) { return shown(QString::number(sheet.stat(id))); };
    constexpr qreal height = 44 * pt;
    const QString speeds = shown(Wording::speeds(sheet));
    const Block top = row(
        {{box(tr("Armor Class"), figure(stat(stats::armorClass)), height, true), 0.15},
         {box(tr("Initiative"), figure(shown(Wording::withSign(sheet.stat(stats::initiative)))), height, true), 0.13},
         {box(tr("Speed"), stack({figure(speeds.section(", ", 0, 0)), note(speeds.section(", ", 1))}), height, true),
          0.2},
         {box(tr("Hit points"), stack({figure(stat(stats::hitPoints)), note(tr("maximum"))}), height, true), 0.17},
         {box(tr("Current"),
              writeIn({tr("Current hit points"), {Track::Kind::HitPoints}}, current(m_vitals.hitPoints), Face::Figure),
              height),
          0.19},
         {box(tr("Temporary"),
              writeIn({tr("Temporary hit points"), {Track::Kind::TemporaryHitPoints}},
                      state.temporary > 0 ? current(state.temporary) : QString(), Face::Figure),
              height),
          0.16}});
    const auto marks = [this](const QString& caption, Track::Kind kind, int count) {
        return row({{text({{caption}}), 48 * pt}, {boxes({caption, {kind}}, count), 1}}, 1 * pt);
    };
    const int bonus = sheet.stat(stats::deathSave);
    const QString deathSaves = tr("Death saves, DC %1").arg(m_blank ? "___" : stat(stats::deathSaveDc)) +
                               (bonus == 0 ? QString() : ", " + Wording::withSign(bonus));
    const QString hitDice =
        m_blank ? tr("Hit Dice")
                : tr("Hit Dice %1, %2 a rest").arg(Wording::hitDice(sheet), stat(stats::hitDicePerRest));
    constexpr int exhaustionLevels = 6;
    const auto exhaustion = sheet.stats.find(stats::exhaustion);
    const Block bottom = row(
        {{box(hitDice, boxes({tr("Hit Dice"), {Track::Kind::HitDiceSpent}}, m_blank ? maxLevel : sheet.level), height),
          0.28},
         {box(deathSaves,
              stack({marks(tr("Successes"), Track::Kind::DeathSuccesses, 3),
                     marks(tr("Failures"), Track::Kind::DeathFailures, 3)}),
              height),
          0.24},
         {box(tr("Massive damage"), figure(stat(stats::massiveDamageThreshold)), height, true), 0.17},
         {box(tr("Fatigue"),
              stack({marks(tr("Short rests"), Track::Kind::ShortRests,
                           std::min(exhaustionLevels, sheet.stat(stats::shortRests))),
                     marks(exhaustion != sheet.stats.end() ? qs(exhaustion->second.entry->name) : QString(),
                           Track::Kind::Exhaustion, exhaustionLevels)}),
              height),
          0.31}});
    return {
        {},
        {top, gap(4 * pt), bottom, gap(4 * pt),
         fact({tr("Load"), m_blank ? tr("______ lb (limits ______ / ______ / ______ lb)") : Wording::load(sheet)})}};
}

Section SheetSections::attacks() const {
    const auto columns = [](Block name, Block toHit, Block damage, Block notes) {
        return row({{std::move(name), 0.33},
                    {std::move(toHit), 42 * pt},
                    {std::move(damage), 0.29},
                    {std::move(notes), 0.38}});
    };
    const auto caption = [](const QString& words) { return text({{words, Face::Caption}}); };
    const int count = m_sheet->stat(stats::attacksPerAction);
    Section section{
        count > 1 ? tr("Attacks, %1 for each Attack action").arg(count) : tr("Attacks"),
        {},
        columns(caption(tr("Attack")), caption(tr("To hit")), caption(tr("Damage")), caption(tr("Range and notes")))};
    if (m_blank) {
        section.blocks = QList<Block>(7, ruled(gap(12 * pt)));
        return section;
    }
    for (const AttackLine& attack : m_sheet->attacks) {
        const Run name = attack.mode.empty() ? Run{qs(attack.name), Face::Strong} : Run{Wording::attackName(attack)};
        section.blocks << ruled(columns(text({name}), text({{Wording::toHit(attack), Face::Strong}}),
                                        text({{Wording::damage(attack)}}),
                                        text({{"", Face::Label}, {Wording::attackNotes(attack), Face::Caption}})));
    }
    return section;
}

Section SheetSections::limitedUses() const {
    Section section{tr("Limited uses"), {}};
    for (const ResourceLine& resource : m_sheet->resources) {
        const QString name = qs(resource.name);
        const int count = resource.unlimited ? 0 : resource.maximum.total();
        const Block left = writeIn({name, {Track::Kind::UsesLeft, resource.id}},
                                   current(usesLeft(*m_evaluation, resource)), Face::Strong, Qt::AlignRight);
        const Block marks = count <= mostTickBoxes
                                ? boxes({name, {Track::Kind::UsesSpent, resource.id}}, count)
                                : row({{left, 30 * pt}, {text({{"/ " + QString::number(count)}}), 1}});
        section.blocks << ruled(row({{text({{name, Face::Strong}}), 0.5},
                                     {marks, 0.5},
                                     {text({{Wording::uses(resource)}}, Qt::AlignRight), 84 * pt}}));
    }
    if (m_blank)
        section.blocks = QList<Block>(
            6, ruled(row({{gap(12 * pt), 0.5}, {boxes({tr("Limited uses"), {Track::Kind::UsesSpent}}, 10), 0.5}})));
    return section;
}

Section SheetSections::spellcasting() const {
    Section section{tr("Spellcasting"), {}};
    for (const CasterLine& caster : m_sheet->casters)
        section.blocks << fact({qs(caster.casterClass->name), Wording::caster(caster)});
    QList<Cell> cells;
    constexpr qsizetype perRow = 5;
    const auto add = [&](const QString& caption, const Track& track, int count) {
        if (count > 0 || m_blank)
            cells.append({box(caption, boxes({caption, track}, m_blank ? 4 : count), 26 * pt), 1.0 / perRow});
    };
    for (std::size_t index = 0; index < m_sheet->spellSlots.size(); ++index)
        add(tr("Level %1 slots").arg(index + 1), {Track::Kind::SlotsSpent, std::to_string(index + 1)},
            m_sheet->spellSlots.at(index));
    add(m_blank ? tr("Pact slots") : tr("Pact slots, level %1").arg(m_sheet->stat(stats::pactSlotsLevel)),
        {Track::Kind::PactSlotsSpent}, m_sheet->stat(stats::pactSlotsCount));
    while (cells.size() % perRow != 0) cells.append({gap(0), 1.0 / perRow});
    for (qsizetype first = 0; first < cells.size(); first += perRow)
        section.blocks << stack({gap(3 * pt), row(cells.mid(first, perRow))});
    return section;
}

Sections SheetSections::combat() const { return {vitals(), attacks(), limitedUses(), spellcasting()}; }

}  // namespace sheetwright::print
