#pragma once

// What the editor calls the vocabulary's keys and words. One that is not here is shown as it is spelt, so a new effect
// has a form before it has captions.

#include <QString>
#include <string>

namespace sheetwright {

// Each is empty for what it does not know.
/// For "KEY", or "SHAPE.KEY" where a key means something else there.
QString tabledCaption(const std::string& key);
/// For "WORD", or "KEY=WORD".
QString tabledWord(const std::string& word);
/// For a stat or a name in a formula that has no entry.
QString tabledNumber(const std::string& name);

}  // namespace sheetwright
