#include "gui/builder/key_numbers.h"

#include <QGridLayout>

#include "gui/kit/popover.h"
#include "wording/wording.h"

namespace sheetwright::gui {

KeyNumbers::KeyNumbers(const Document& document) : m_document(&document) {
    constexpr int columns = 3;
    setRole(*this, "panel");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->setSpacing(4);
    for (const char* name : {"ac", "hp", "dc", "str", "dex", "con", "int", "wis", "cha"}) {
        const auto index = static_cast<int>(m_tiles.size());
        Tile* tile = m_tiles.emplace_back(new Tile(QString("key-") + name));
        tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(tile, index / columns, index % columns);
        connect(tile, &Tile::clicked, this, [this, tile, index] {
            const Shown shown = numbers().value(index);
            showTerms(*tile, m_document->evaluation(), shown.name, shown.number);
        });
    }
}

QList<KeyNumbers::Shown> KeyNumbers::numbers() const {
    const Sheet& sheet = m_document->sheet();
    if (sheet.stats.empty()) return {};
    const auto stat = [&](const QString& caption, std::string_view id) -> Shown {
        const auto line = sheet.stats.find(id);
        if (line == sheet.stats.end()) return {.caption = caption, .name = caption, .number = {}};
        return {.caption = caption, .name = qs(line->second.entry->name), .number = line->second.value};
    };
    QList<Shown> shown{stat(tr("AC"), stats::armorClass), stat(tr("HP"), stats::hitPoints)};
    if (sheet.casters.empty()) {
        shown << stat(tr("Speed"), stats::speedWalk);
    } else {
        shown.append({.caption = tr("DC"), .name = tr("Spell save DC"), .number = sheet.casters.front().saveDc});
    }
    for (const Ability ability : allAbilities) {
        const AbilityLine& line = sheet.abilities[ability];
        shown.append(
            {.caption = Wording::shortName(ability).toUpper(), .name = qs(line.entry->name), .number = line.score});
    }
    return shown;
}

void KeyNumbers::refresh() {
    const QList<Shown> all = numbers();
    for (qsizetype index = 0; index < all.size(); ++index) {
        const Shown& shown = all[index];
        const int total = shown.number.total();
        m_tiles[index]->setFace(
            {.caption = shown.caption, .figure = total > 0 ? QString::number(total) : "–", .spoken = shown.name});
    }
}

}  // namespace sheetwright::gui
