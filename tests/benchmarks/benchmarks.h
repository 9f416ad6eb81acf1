#pragma once

#include <QString>

namespace sheetwright::benchmarks {

inline QString casterFile() { return SOURCE_DIR "/tests/fixtures/caster-v1.sheet.json"; }

void registerEngine();
void registerClicks();
void registerPrograms();
void registerUndo();

}  // namespace sheetwright::benchmarks
