#include "packs/read_context.h"

namespace sheetwright::reading {
namespace {

std::string wordedName(std::string_view sort, std::string_view name) {
    return std::string(sort).append(" \"").append(name).append("\"");
}

}  // namespace

void ForwardNames::define(std::string_view sort, std::string_view name) {
    if (areChecked) defined.insert(wordedName(sort, name));
}

void ForwardNames::use(std::string_view sort, std::string_view name, const Node& place) {
    if (!areChecked) return;
    std::string worded = wordedName(sort, name);
    // Finding a place is slow, and a name that is defined already will never need one.
    if (!defined.contains(worded) && !usedAt.contains(worded)) usedAt.emplace(std::move(worded), place.place());
}

void ForwardNames::take(const ForwardNames& others) {
    defined.insert(others.defined.begin(), others.defined.end());
    usedAt.insert(others.usedAt.begin(), others.usedAt.end());
}

}  // namespace sheetwright::reading
