#include "gui/builder/spell_filter.h"

#include <QHBoxLayout>

#include "gui/kit/widgets.h"
#include "wording/wording.h"

namespace sheetwright::gui {

SpellFilter::SpellFilter()
    : m_level(named(new QComboBox, "spell-level", tr("Spell level"))),
      m_school(named(new QComboBox, "spell-school", tr("School"))),
      m_time(named(new QComboBox, "spell-time", tr("Casting time"))),
      m_trait(named(new QComboBox, "spell-trait", tr("Ritual or concentration"))) {
    m_level->addItem(tr("Any level"));
    for (int level = 0; level <= 9; ++level) m_level->addItem(Wording::spellLevel(level), level);
    m_school->addItem(tr("Any school"));
    for (const auto& [name, id] : Wording::schools()) m_school->addItem(capitalised(name), id);
    m_time->addItems({tr("Any time"), tr("Action"), tr("Bonus action"), tr("Reaction"), tr("Longer")});
    m_trait->addItems({tr("Any kind"), tr("Ritual"), tr("Concentration"), tr("No concentration")});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QComboBox* box : {m_level, m_school, m_time, m_trait}) {
        box->setMinimumWidth(50);
        layout->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &SpellFilter::changed);
    }
    layout->addStretch();
}

bool SpellFilter::admits(const Entry& entry) const {
    if (!entry.spell()) return true;
    const SpellFacts& spell = *entry.spell();
    const std::string& time = spell.castingTime;
    const bool quick = time.ends_with("action");
    const std::array times{true, time.starts_with("1 action"), time.starts_with("1 bonus"),
                           time.starts_with("1 reaction"), !quick};
    const std::array traits{true, spell.ritual, spell.concentration, !spell.concentration};
    return (m_level->currentIndex() == 0 || m_level->currentData() == spell.level) &&
           (m_school->currentIndex() == 0 || m_school->currentData() == qs(spell.school)) &&
           times.at(static_cast<std::size_t>(m_time->currentIndex())) &&
           traits.at(static_cast<std::size_t>(m_trait->currentIndex()));
}

void SpellFilter::reset() {
    const QSignalBlocker quiet(this);
    for (QComboBox* box : {m_level, m_school, m_time, m_trait}) box->setCurrentIndex(0);
}

}  // namespace sheetwright::gui
