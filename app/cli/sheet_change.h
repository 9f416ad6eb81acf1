#pragma once

#include "cli/commands.h"
#include "files/saving.h"
#include "sheetwright/change/command.h"

namespace sheetwright::cli {

/// Says where the old version is kept if it had comments.
void saveSheet(LockedFile& file, const Character& character);

/// Applies a command to the sheet in a file, and saves it. After a refusal, which it reports, it gives nothing and the
/// file is unchanged.
std::optional<Applied> changeSheet(Invocation& invocation, const QString& file, const Command& command,
                                   const DiceSource& dice);

/// `old` is what the save returned.
void sayIfCommentsWent(const LockedFile& file, const std::optional<Backup>& old);

}  // namespace sheetwright::cli
