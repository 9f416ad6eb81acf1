#include "gui/spells/casting_header.h"

#include "gui/kit/flow_layout.h"
#include "gui/kit/pips.h"
#include "gui/kit/popover.h"
#include "gui/kit/tile.h"
#include "gui/kit/widgets.h"
#include "sheetwright/play/slots.h"
#include "wording/wording.h"

namespace sheetwright::gui {

CastingHeader::CastingHeader(Document& document) : m_document(&document), m_flow(new FlowLayout) {
    setRole(*this, "panel");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap + 1, gap - 1, gap + 1, gap - 1);
    column->addLayout(m_flow);
    for (int level = 0; level <= highestSlotLevel; ++level) addSlot(level);
}

void CastingHeader::addSlot(int level) {
    const QString spoken = level == 0 ? tr("Pact slots") : tr("Level %1 slots").arg(level);
    const Slot slot{.box = new QWidget,
                    .caption = plainLabel(Wording::spellLevel(level), "small"),
                    .pips = new Pips(level == 0 ? QString("slots-pact") : QString("slots-%1").arg(level), spoken)};
    auto* column = new QVBoxLayout(slot.box);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(2);
    column->addWidget(slot.caption, 0, Qt::AlignHCenter);
    column->addWidget(slot.pips, 0, Qt::AlignHCenter);
    m_flow->addWidget(slot.box);
    m_slots << slot;
}

void CastingHeader::addCaster() {
    const Caster caster{.box = new QWidget,
                        .name = plainLabel({}, "title"),
                        .count = plainLabel({}, "strong"),
                        .saveDc = new Tile(QString()),
                        .attack = new Tile(QString())};
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(caster.name);
    words->addWidget(caster.count);
    auto* row = new QHBoxLayout(caster.box);
    row->setContentsMargins(0, 0, gap, 0);
    row->setSpacing(4);
    row->addLayout(words);
    row->addSpacing(gap / 2);
    row->addWidget(caster.saveDc);
    row->addWidget(caster.attack);

    const auto index = static_cast<std::size_t>(m_casters.size());
    const auto explain = [this, index](Tile* tile, Number CasterLine::* number) {
        connect(tile, &Tile::clicked, this, [this, index, tile, number] {
            showTerms(*tile, m_document->evaluation(), tile->face().spoken,
                      m_document->sheet().casters.at(index).*number);
        });
    };
    explain(caster.saveDc, &CasterLine::saveDc);
    explain(caster.attack, &CasterLine::attackBonus);

    // The slots stay behind the classes.
    for (const Slot& slot : std::as_const(m_slots)) m_flow->removeWidget(slot.box);
    m_flow->addWidget(caster.box);
    for (const Slot& slot : std::as_const(m_slots)) m_flow->addWidget(slot.box);
    m_casters << caster;
}

void CastingHeader::presentCaster(const Caster& caster, const CasterLine& line, const std::vector<SpellList>& lists) {
    const QString id = qs(line.casterClass->id);
    const QString name = qs(line.casterClass->name);
    const auto list = std::ranges::find(lists, line.casterClass, &SpellList::casterClass);
    caster.name->setText(name);
    caster.count->setObjectName("prepared-" + id);
    if (list != lists.end()) {
        caster.count->setText(tr("%1 of %2 prepared").arg(list->taken).arg(list->count));
    } else {
        caster.count->setText(line.spellsKnown ? tr("Knows %n spell(s)", nullptr, *line.spellsKnown) : QString());
    }
    caster.saveDc->setObjectName("spell-dc-" + id);
    caster.saveDc->setFace({.caption = tr("Save DC"),
                            .figure = QString::number(line.saveDc.total()),
                            .spoken = tr("%1: spell save DC").arg(name)});
    caster.attack->setObjectName("spell-attack-" + id);
    caster.attack->setFace({.caption = tr("Attack"),
                            .figure = Wording::withSign(line.attackBonus.total()),
                            .spoken = tr("%1: spell attack").arg(name)});
}

bool CastingHeader::presentSlots() {
    QList<bool> isUsed(m_slots.size());
    for (const SlotRow& row : slotRowsOf(m_document->evaluation())) {
        if (row.maximum == 0 && row.left == 0) continue;
        const int index = row.pact ? 0 : row.level;
        isUsed[index] = true;
        m_slots.at(index).pips->setCount(row.left, row.maximum);
        if (row.pact) m_slots.front().caption->setText(tr("Pact, level %1").arg(row.level));
    }
    for (qsizetype index = 0; index < m_slots.size(); ++index) m_slots.at(index).box->setVisible(isUsed.at(index));
    return isUsed.contains(true);
}

void CastingHeader::present(const std::vector<SpellList>& lists) {
    const std::vector<CasterLine>& lines = m_document->sheet().casters;
    while (m_casters.size() < std::ssize(lines)) addCaster();
    for (qsizetype index = 0; index < m_casters.size(); ++index) {
        const bool isUsed = index < std::ssize(lines);
        if (isUsed) presentCaster(m_casters.at(index), lines.at(static_cast<std::size_t>(index)), lists);
        m_casters.at(index).box->setVisible(isUsed);
    }
    const bool hasSlots = presentSlots();
    setVisible(hasSlots || !lines.empty());
}

}  // namespace sheetwright::gui
