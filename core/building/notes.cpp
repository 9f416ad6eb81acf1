#include "sheetwright/building/notes.h"

#include <algorithm>

#include "change/change.h"

namespace sheetwright {

Note newNote(const Character& character, NoteKind kind, std::string date) {
    std::size_t number = character.notes.size() + 1;
    while (findNote(character, std::to_string(number)) != nullptr) ++number;
    return {.id = std::to_string(number), .kind = kind, .date = std::move(date), .day = character.state.day};
}

const Note* findNote(const Character& character, std::string_view id) {
    const auto found = std::ranges::find(character.notes, id, &Note::id);
    return found != character.notes.end() ? &*found : nullptr;
}

void run(Change& change, const WriteNote& command) {
    constexpr int mostInAFile = 1'000'000'000;
    const Note& note = command.note;
    if (note.id.empty()) throw Refused({.cause = Cause::NoName});
    for (const int number : {note.copper, note.day}) {
        if (number < -mostInAFile || number > mostInAFile)
            throw Refused({.cause = Cause::BadQuantity, .actual = number});
    }
    std::vector<Note>& notes = change.next().notes;
    const auto found = std::ranges::find(notes, note.id, &Note::id);
    if (found != notes.end()) {
        *found = note;
    } else {
        notes.push_back(note);
    }
}

void run(Change& change, const RemoveNote& command) {
    if (std::erase_if(change.next().notes, [&](const Note& note) { return note.id == command.id; }) == 0)
        throw Refused({.cause = Cause::NotThere, .subject = command.id});
}

OpenDebts openDebtsOf(const Character& character) {
    OpenDebts debts;
    for (const Note& note : character.notes) {
        if (note.kind != NoteKind::Debt || note.settled) continue;
        (note.copper < 0 ? debts.owing : debts.owed) += std::abs(note.copper);
    }
    return debts;
}

}  // namespace sheetwright
