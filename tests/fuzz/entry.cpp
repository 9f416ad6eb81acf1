#include <cstddef>
#include <cstdlib>

#include "fuzz/import_targets.h"
#include "fuzz/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name for it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const named = std::getenv("SHEETWRIGHT_FUZZ_TARGET");
    const std::string_view target = named != nullptr ? named : "sheet";
    if (target == "aurora" || target == "beyond" || target == "foundry") {
        sheetwright::fuzz::runImport({data, size});
    } else {
        sheetwright::fuzz::run(target, {data, size});
    }
    return 0;
}
