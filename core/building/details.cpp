#include "sheetwright/building/details.h"

#include "change/change.h"

namespace sheetwright {

void run(Change& change, const Rename& command) { change.next().name = command.name; }

void run(Change& change, const SetDetail& command) {
    auto& details = change.next().details;
    if (command.text.empty()) {
        details.erase(command.key);
    } else {
        details[command.key] = command.text;
    }
}

void run(Change& change, const SetPortrait& command) { change.next().portrait = command.image; }

}  // namespace sheetwright
