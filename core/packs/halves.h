#pragma once

#include <cstddef>
#include <future>

namespace sheetwright {

/// Calls visit(index, half) for each index, the second half on another thread. The earliest error is the one thrown.
template <typename Visit>
void inHalves(std::size_t count, bool inParallel, Visit visit) {
    const auto run = [&](std::size_t half) {
        for (std::size_t index = count * half / 2; index < count * (half + 1) / 2; ++index) visit(index, half);
    };
    auto second = std::async(inParallel ? std::launch::async | std::launch::deferred : std::launch::deferred, run, 1);
    run(0);
    second.get();
}

}  // namespace sheetwright
