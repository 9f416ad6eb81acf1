#include "sheetwright/packs/entry.h"

#include "packs/definition.h"

namespace sheetwright {

Entry::Entry() : m_definition(std::make_unique<Definition>()) {}
Entry::Entry(Entry&& other) noexcept = default;
Entry& Entry::operator=(Entry&& other) noexcept = default;
Entry::~Entry() = default;

}  // namespace sheetwright
