#include "print/sections.h"

namespace sheetwright::print {
namespace {

constexpr int mostTickBoxes = 20;

Block figure(const QString& value) { return text({{value, Face::Figure}}, Qt::AlignHCenter); }

Block note(const QString& words) { return text({{words, Face::Caption}}, Qt::AlignHCenter); }

Block rollLine(Training training, const Number& bonus, const Runs& name) {
    return row({{pip(static_cast<Pip>(training)), 8 * pt},
                {text({{Wording::withSign(bonus.total()), Face::Strong}}, Qt::AlignRight), 16 * pt},
                {text(name), 1}});
}

Block counter(const QString& name, int count, const QString& recharge) {
    const Block marks = count <= mostTickBoxes ? tickBoxes(count) : text({{"______ / " + QString::number(count)}});
    return ruled(
        row({{text({{name, Face::Strong}}), 0.44}, {marks, 0.56}, {text({{recharge}}, Qt::AlignRight), 80 * pt}}));
}

}  // namespace

Block SheetSections::fact(const Fact& fact) {
    return stack({text({{fact.caption + "  ", Face::Strong}, {fact.text}}), gap(1.5 * pt)});
}

Section SheetSections::verdict() const {
    if (m_sheet->legal() && m_sheet->complete) return {};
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

Sections SheetSections::masthead() const {
    QStringList about{Wording::identity(*m_sheet)};
    if (const auto alignment = m_character->details.find("alignment"); alignment != m_character->details.end())
        about << qs(alignment->second);
    const Block title =
        stack({text({{Wording::name(*m_character), Face::Title}}), text({{about.join(" · "), Face::Prose}})});
    constexpr qreal height = 36 * pt;
    const Block boxes = row(
        {{title, 1},
         {box(tr("Level"), figure(QString::number(m_sheet->level)), height, true), 42 * pt},
         {box(tr("Proficiency"), figure(Wording::withSign(m_sheet->stat("proficiency_bonus"))), height, true), 48 * pt},
         {box(tr("Experience"), gap(0), height), 64 * pt}});
    return {{{}, {boxes}}, verdict()};
}

Section SheetSections::abilities() const {
    QList<Cell> cells;
    for (const AbilityLine& line : m_sheet->abilities.values) {
        const int score = line.score.total();
        const Block content =
            stack({figure(Wording::withSign(modifierOf(score))), text({{QString::number(score)}}, Qt::AlignHCenter)});
        cells.append({box(qs(line.entry->name), content, 44 * pt, true), 1.0 / 3});
    }
    return {{}, {row(cells.first(3)), gap(4 * pt), row(cells.last(3))}};
}

Sections SheetSections::checks() const {
    Section saves{tr("Saving throws"), {}};
    const auto& lines = m_sheet->abilities.values;
    const auto save = [](const AbilityLine& line) {
        return Cell{rollLine(line.saveTraining, line.save, {{qs(line.entry->name)}}), 0.5};
    };
    for (std::size_t index = 0; index < 3; ++index)
        saves.blocks << row({save(lines.at(index)), save(lines.at(index + 3))});

    Section skills{tr("Skills"), {}};
    for (const SkillLine& skill : m_sheet->skills) {
        skills.blocks << rollLine(skill.training, skill.bonus,
                                  {{qs(skill.entry->name)}, {"  " + Wording::shortName(skill.ability), Face::Caption}});
    }
    Section senses{tr("Senses and defences"), {}};
    senses.blocks << fact({tr("Passive"), tr("Perception %1, Insight %2, Investigation %3")
                                              .arg(m_sheet->stat("passive_perception"))
                                              .arg(m_sheet->stat("passive_insight"))
                                              .arg(m_sheet->stat("passive_investigation"))});
    for (const Fact& line : Wording::defences(*m_sheet)) senses.blocks << fact(line);
    Section training{tr("Proficiencies"), {}};
    for (const Fact& line : Wording::proficiencies(*m_sheet)) training.blocks << fact(line);
    return {abilities(), saves, skills, senses, training};
}

Section SheetSections::vitals() const {
    const Sheet& sheet = *m_sheet;
    const auto stat = [&](std::string_view id) { return QString::number(sheet.stat(id)); };
    constexpr qreal height = 44 * pt;
    const QString otherSpeeds = Wording::speeds(sheet).section(", ", 1);
    const Block top = row(
        {{box(tr("Armor Class"), figure(stat("armor_class")), height, true), 0.15},
         {box(tr("Initiative"), figure(Wording::withSign(sheet.stat("initiative"))), height, true), 0.13},
         {box(tr("Speed"), stack({figure(tr("%1 ft").arg(stat("speed.walk"))), note(otherSpeeds)}), height, true), 0.2},
         {box(tr("Hit points"), stack({figure(stat("hit_points")), note(tr("maximum"))}), height, true), 0.15},
         {box(tr("Current"), gap(0), height), 0.22},
         {box(tr("Temporary"), gap(0), height), 0.15}});
    const auto marks = [](const QString& caption, int count, qreal width) {
        return row({{text({{caption}}), width}, {tickBoxes(count), 1}});
    };
    const int bonus = sheet.stat("death_save");
    const QString deathSaves = tr("Death saves, DC %1").arg(stat("death_save_dc")) +
                               (bonus == 0 ? QString() : ", " + Wording::withSign(bonus));
    const Block bottom =
        row({{box(tr("Hit Dice %1, %2 a rest").arg(Wording::hitDice(sheet), stat("hit_dice_per_rest")),
                  tickBoxes(sheet.level), height),
              0.27},
             {box(deathSaves, stack({marks(tr("Successes"), 3, 42 * pt), marks(tr("Failures"), 3, 42 * pt)}), height),
              0.24},
             {box(tr("Massive damage"), figure(stat("massive_damage_threshold")), height, true), 0.18},
             {box(tr("Fatigue"),
                  stack({marks(tr("Short rests"), sheet.stat("short_rests"), 42 * pt),
                         marks(tr("Exhaustion"), 6, 42 * pt)}),
                  height),
              0.31}});
    return {{}, {top, gap(4 * pt), bottom, gap(4 * pt), fact({tr("Load"), Wording::load(sheet)})}};
}

Section SheetSections::attacks() const {
    const auto columns = [](Block name, Block toHit, Block damage, Block notes) {
        return row({{std::move(name), 0.33},
                    {std::move(toHit), 42 * pt},
                    {std::move(damage), 0.29},
                    {std::move(notes), 0.38}});
    };
    const auto caption = [](const QString& words) { return text({{words, Face::Caption}}); };
    const int count = m_sheet->stat("attacks_per_action");
    Section section{
        count > 1 ? tr("Attacks, %1 for each Attack action").arg(count) : tr("Attacks"),
        {},
        columns(caption(tr("Attack")), caption(tr("To hit")), caption(tr("Damage")), caption(tr("Range and notes")))};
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
        section.blocks << counter(qs(resource.name), resource.unlimited ? 0 : resource.maximum.total(),
                                  Wording::uses(resource));
    }
    return section;
}

Section SheetSections::spellcasting() const {
    Section section{tr("Spellcasting"), {}};
    for (const CasterLine& caster : m_sheet->casters)
        section.blocks << fact({qs(caster.casterClass->name), Wording::caster(caster)});
    QList<Cell> cells;
    constexpr qsizetype perRow = 5;
    const auto add = [&](const QString& caption, int count) {
        if (count > 0) cells.append({box(caption, tickBoxes(count), 26 * pt), 1.0 / perRow});
    };
    for (std::size_t index = 0; index < m_sheet->spellSlots.size(); ++index)
        add(tr("Level %1 slots").arg(index + 1), m_sheet->spellSlots.at(index));
    add(tr("Pact slots, level %1").arg(m_sheet->stat("pact_slots.level")), m_sheet->stat("pact_slots.count"));
    while (cells.size() % perRow != 0) cells.append({gap(0), 1.0 / perRow});
    for (qsizetype first = 0; first < cells.size(); first += perRow)
        section.blocks << stack({gap(3 * pt), row(cells.mid(first, perRow))});
    return section;
}

Sections SheetSections::combat() const { return {vitals(), attacks(), limitedUses(), spellcasting()}; }

}  // namespace sheetwright::print
