#include "sheetwright/json/phrase.h"

namespace sheetwright {

Phrase Phrase::with(std::string_view value) const {
    Phrase longer = *this;
    longer.values.emplace_back(value);
    return longer;
}

std::string Phrase::filledInto(std::string_view wording) const {
    std::string text;
    for (std::size_t at = 0; at < wording.size(); ++at) {
        const bool marks = wording[at] == '%' && at + 1 < wording.size();
        const std::size_t index = marks ? static_cast<std::size_t>(wording[at + 1] - '1') : values.size();
        if (index < values.size()) {
            text += values[index];
            ++at;
        } else {
            text += wording[at];
        }
    }
    return text;
}

}  // namespace sheetwright
