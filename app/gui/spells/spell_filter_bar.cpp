#include "gui/spells/spell_filter_bar.h"

#include "gui/kit/chip.h"
#include "gui/kit/flow_layout.h"
#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {
namespace {

QString levelTag(int level) { return QString("level-%1").arg(level); }

QString timeTag(CastingTime time) { return QString("time-%1").arg(static_cast<int>(time)); }

}  // namespace

SpellFilterBar::SpellFilterBar() {
    setLayout(new FlowLayout);
    QList<std::pair<QString, QString>> levels{{tr("Any level"), QString()}};
    for (int level = 0; level <= highestSlotLevel; ++level)
        levels.append({Wording::spellLevel(level), levelTag(level)});
    addBox("spell-level", tr("Spell level"), levels);
    QList<std::pair<QString, QString>> schools{{tr("Any school"), QString()}};
    for (const auto& [name, id] : Wording::schools()) schools.append({capitalised(name), id});
    addBox("spell-school", tr("School"), schools);
    addBox("spell-time", tr("Casting time"),
           {{tr("Any time"), QString()},
            {tr("Action"), timeTag(CastingTime::Action)},
            {tr("Bonus action"), timeTag(CastingTime::BonusAction)},
            {tr("Reaction"), timeTag(CastingTime::Reaction)},
            {tr("Longer"), timeTag(CastingTime::Longer)}});

    m_preparedOnly = addChip("prepared", tr("Prepared only"));
    addChip("ritual", tr("Ritual"));
    Chip* with = addChip("concentration", tr("Concentration"));
    Chip* without = addChip("no-concentration", tr("No concentration"));
    connect(with, &Chip::clicked, without, [without] { without->setChecked(false); });
    connect(without, &Chip::clicked, with, [with] { with->setChecked(false); });
}

void SpellFilterBar::addBox(const char* name, const QString& caption,
                            const QList<std::pair<QString, QString>>& namesAndTags) {
    QComboBox* box = choiceField(name, caption);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumContentsLength(0);
    offer(*box, namesAndTags);
    layout()->addWidget(box);
    connect(box, &QComboBox::currentIndexChanged, this, &SpellFilterBar::changed);
    m_boxes << box;
}

Chip* SpellFilterBar::addChip(const QString& tag, const QString& text) {
    auto* chip = new Chip("only-" + tag);
    chip->setFace({.text = text});
    chip->setCheckable(true);
    layout()->addWidget(chip);
    connect(chip, &Chip::toggled, this, &SpellFilterBar::changed);
    m_chipsAndTags.append({chip, tag});
    return chip;
}

QStringList SpellFilterBar::tagsOf(const SpellFacts& spell) {
    QStringList tags{levelTag(spell.level), qs(spell.school), timeTag(castingTimeOf(spell))};
    tags << (spell.concentration ? "concentration" : "no-concentration");
    if (spell.ritual) tags << "ritual";
    return tags;
}

QStringList SpellFilterBar::tagsOf(const ListedSpell& spell) {
    QStringList tags;
    // A pick that is wrong is not ready, but it takes a place among the prepared.
    if (spell.isReady() || std::ranges::any_of(spell.offers, &SpellOffer::taken)) tags << "prepared";
    if (spell.entry == nullptr) return tags;
    const std::optional<SpellFacts>& facts = spell.entry->spell();
    return facts ? tags + tagsOf(*facts) : tags;
}

std::function<bool(const Card&)> SpellFilterBar::test() const {
    QStringList wanted;
    for (const QComboBox* box : m_boxes) {
        if (box->currentIndex() > 0) wanted << box->currentData().toString();
    }
    for (const auto& [chip, tag] : m_chipsAndTags) {
        if (chip->isChecked()) wanted << tag;
    }
    return [wanted](const Card& card) {
        return std::ranges::all_of(wanted, [&](const QString& tag) { return card.tags.contains(tag); });
    };
}

void SpellFilterBar::offerPreparedOnly(bool offered) {
    if (!offered) m_preparedOnly->setChecked(false);
    m_preparedOnly->setVisible(offered);
}

void SpellFilterBar::reset() {
    for (QComboBox* box : std::as_const(m_boxes)) box->setCurrentIndex(0);
    for (const auto& [chip, tag] : std::as_const(m_chipsAndTags)) chip->setChecked(false);
}

}  // namespace sheetwright::gui
