#pragma once

// Turns the edits of a shipped entry into the pack's patch of it.

#include "homebrew/contents.h"

namespace sheetwright::homebrew {

inline constexpr const char* houseRulesFile = "house-rules.json";

/// Changes the pack's last patch of this entry alone, which is made if need be, and goes once it changes nothing.
std::shared_ptr<const Contents> withPatch(const Contents& contents, const std::string& reference,
                                          const std::function<void(Json& patch, const Json& below)>& change);
/// Has the patches give this body.
std::shared_ptr<const Contents> withPatchedBody(const Contents& contents, const std::string& reference,
                                                const Json& body);
/// Takes the entry out of the targets of a patch or a removal. One that is left without any goes.
std::shared_ptr<const Contents> withoutTarget(const Contents& contents, const Place& place,
                                              const std::string& reference);

}  // namespace sheetwright::homebrew
