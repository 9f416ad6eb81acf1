#include <cstddef>
#include <cstdlib>

#include "fuzz/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const target = std::getenv("SHEETWRIGHT_FUZZ_TARGET");
    sheetwright::fuzz::run(target != nullptr ? target : "sheet", {data, size});
    return 0;
}
