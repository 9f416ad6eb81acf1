#include "print/options.h"

#include <QLocale>
#include <algorithm>
#include <array>

namespace sheetwright {

QPageSize::PageSizeId localPaper() {
    constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                         QLocale::Philippines,  QLocale::Chile,  QLocale::Colombia,
                                         QLocale::Venezuela};
    return std::ranges::find(letterCountries, QLocale::system().territory()) != letterCountries.end()
               ? QPageSize::Letter
               : QPageSize::A4;
}

}  // namespace sheetwright
