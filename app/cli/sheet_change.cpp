#include "cli/sheet_change.h"

#include "files/storage.h"
#include "wording/wording.h"

namespace sheetwright::cli {
namespace {

/// --campaign says how to judge the sheet this once, and is not saved.
Character underItsOwnRules(Character judged, const Character& file) {
    judged.campaign = file.campaign;
    judged.packs = file.packs;
    return judged;
}

}  // namespace

void sayIfCommentsWent(const LockedFile& file, const std::optional<Backup>& old) {
    if (old && old->series == BackupSeries::Commented)
        complain(Commands::tr("%1: saving drops the comments in this file; a copy with them is kept as %2")
                     .arg(file.path(), old->file));
}

void saveSheet(LockedFile& file, const Character& character) { sayIfCommentsWent(file, file.save(character)); }

std::optional<Applied> changeSheet(Invocation& invocation, const QString& file, const Command& command,
                                   const DiceSource& dice) {
    if (isPdf(file)) throw UsageError(Commands::tr("%1: only a .sheet.json file can be changed, not a PDF").arg(file));
    LockedFile locked(file);
    const Character before = loadCharacter(file);
    CommandResult result = apply(invocation.evaluate(before), command, dice);
    if (const Reason* refusal = std::get_if<Reason>(&result)) {
        // A misspelt word is bad input, not the rules' no.
        if (!refusal->parts.empty() && refusal->parts.front().cause == Cause::UnknownDamageType)
            throw UsageError(Wording::refusal(*refusal));
        complain(Wording::refusal(*refusal));
        return std::nullopt;
    }
    auto& applied = std::get<Applied>(result);
    saveSheet(locked,
              invocation.campaign ? underItsOwnRules(applied.next.character(), before) : applied.next.character());
    return std::move(applied);
}

}  // namespace sheetwright::cli
