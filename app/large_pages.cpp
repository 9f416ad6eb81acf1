// Asks for the main thread's heap in large pages. A start spends a twentieth of its time on faults for small ones.

#include <mimalloc.h>

namespace {

void makeHeapOfLargePages() {
    mi_option_enable(mi_option_large_os_pages);
    mi_option_set(mi_option_eager_commit_delay, 0);
    mi_free(mi_malloc(1));
    // Qt's other threads need too little to be worth clearing a large page for.
    mi_option_disable(mi_option_large_os_pages);
}

// What is in this section runs before the libraries start, and so before they ask for memory.
[[gnu::used, gnu::section(".preinit_array")]] constinit auto* const beforeAllElse = &makeHeapOfLargePages;

}  // namespace
