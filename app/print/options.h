#pragma once

#include <QPageSize>
#include <cstdint>
#include <set>

namespace sheetwright {

/// Letter where the locale's country uses it, otherwise A4.
QPageSize::PageSizeId localPaper();

enum class PrintLayout : std::uint8_t { Full, Summary, Cards, Blank };
enum class PrintPart : std::uint8_t { Features, Spells, Inventory, Companions, Story, Notes };

struct PrintOptions {
    QPageSize::PageSizeId paper = localPaper();
    PrintLayout layout = PrintLayout::Full;
    std::set<PrintPart> omitted{};
    bool pencil = false;  ///< Leaves hit points, coins, quantities and tick boxes empty.
    bool fillable = false;
    bool attach = true;

    [[nodiscard]] bool prints(PrintPart part) const { return layout == PrintLayout::Full && !omitted.contains(part); }
};

}  // namespace sheetwright
