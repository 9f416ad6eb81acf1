#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QString>
#include <algorithm>
#include <vector>

namespace sheetwright::benchmarks {

inline QString casterFile() { return SOURCE_DIR "/tests/fixtures/caster-v1.sheet.json"; }

/// Programs that show what Qt alone costs. Either may be empty.
struct Floors {
    QString window;
    QString pdf;
};

/// A layout that one pass puts off is done, and painted, in the next.
inline void settle() {
    for (int pass = 0; pass < 3; ++pass) QCoreApplication::processEvents();
}

inline double millisecondsOf(const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e6; }

inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

void registerEngine();
void registerClicks();
void registerOpenings();
void registerPrograms(const Floors& floors);
void registerUndo();

}  // namespace sheetwright::benchmarks
