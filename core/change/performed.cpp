#include "sheetwright/change/performed.h"

#include <algorithm>

namespace sheetwright {

std::vector<DamageSum> Performed::damage() const {
    std::vector<DamageSum> sums;
    for (const Strike& strike : strikes) {
        for (const DamageSum& part : strike.damage) {
            auto sum = std::ranges::find(sums, part.type, &DamageSum::type);
            if (sum == sums.end()) sum = sums.insert(sum, {.type = part.type});
            sum->terms.insert(sum->terms.end(), part.terms.begin(), part.terms.end());
            sum->total += part.total;
        }
    }
    return sums;
}

}  // namespace sheetwright
