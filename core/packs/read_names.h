#pragma once

#include "packs/read_context.h"

namespace sheetwright::reading {

/// The entry whose id stands under a key, of the kind that its row refers to. Null if the key is absent.
const Entry* entryAt(const Context& context, const Fields& fields, std::string_view key);
Entries entriesAt(const Context& context, const Fields& fields, std::string_view key);
const Entry* readEntry(const Context& context, Kind kind, const Node& id);

/// Reads "kind:id".
const Entry* readReference(const Context& context, const Node& node);
Entries referencesAt(const Context& context, const Fields& fields, std::string_view key);

/// Whether this "kind:id" names what a pack removed. To test for such an entry, or to end it, is no mistake.
bool namesRemovedEntry(const Context& context, const Node& reference);

/// A tag that is tested, which something must give.
std::string readTestedTag(Context& context, const Node& node);
/// A tag that is given here, which others may then test.
std::string readGivenTag(Context& context, const Node& node);

/// Empty if the key is absent.
std::string poolAt(Context& context, const Fields& fields, std::string_view key);

/// Fails at the place unless there is a stat of this name.
void checkStatName(Context& context, const std::string& name, const Node& place);
/// The stat that holds a resource's number of uses.
std::string statOfResource(std::string_view resource);

/// Reads a name such as "save.dex".
std::string readRollName(const Context& context, const Node& node);

}  // namespace sheetwright::reading
