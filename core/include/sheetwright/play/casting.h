#pragma once

#include "sheetwright/change/command.h"

namespace sheetwright {

enum class Payment : std::uint8_t { Slot, FreeUse, Ritual, AtWill, Exhaustion };

struct CastRequest {
    std::string spell;
    Payment payment = Payment::Slot;
    int slotLevel = 0;
    /// The id of the feature or item that gives the spell. Without one, the first that allows this payment.
    std::string source{};
};
void run(Change& change, const CastRequest& command);
std::optional<Reason> refusalOf(const Evaluation& character, const CastRequest& command);

/// Casts a spell of which only the slot's level is known, a pact slot first. A cantrip is level 0.
struct CastUnnamed {
    int slotLevel = 0;
    bool channeled = false;  ///< A level of exhaustion pays in place of the slot.
};
void run(Change& change, const CastUnnamed& command);

struct EndConcentration {};
void run(Change& change, const EndConcentration& command);

struct SpellRow {
    const SpellLine* line = nullptr;  ///< In the evaluation's sheet.
    /// The ways that can be paid now, the usual one first. With none, the usual one is listed all the same.
    std::vector<CastRequest> ways;
    std::optional<Reason> refusal{};  ///< Why there is none.
    bool concentrating = false;
};

/// A spell that is not prepared, and has no other way to be cast, is not listed.
std::vector<SpellRow> spellRowsOf(const Evaluation& character);

}  // namespace sheetwright
