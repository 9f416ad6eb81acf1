#pragma once

#include <QDate>
#include <QPageSize>
#include <QStringList>
#include <cstdint>
#include <set>

namespace sheetwright {

/// Letter where the locale's country uses it, otherwise A4.
QPageSize::PageSizeId localPaper();

enum class PrintLayout : std::uint8_t { Full, Compact, Summary, Cards, Blank };
enum class PrintPart : std::uint8_t { Features, Spells, Inventory, Companions, Story, Notes };

struct PrintOptions {
    QPageSize::PageSizeId paper = localPaper();
    PrintLayout layout = PrintLayout::Full;
    std::set<PrintPart> omitted{};
    QStringList cards{"spells"};  ///< Kinds of card, or the references of single ones.
    QDate date = QDate::currentDate();
    bool pencil = false;  ///< Leaves hit points, coins, quantities and tick boxes empty.
    bool fillable = false;
    bool attach = true;

    [[nodiscard]] bool prints(PrintPart part) const { return !omitted.contains(part); }
};

}  // namespace sheetwright
