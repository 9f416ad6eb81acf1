// Asks for the heap in large pages. A start spends a twentieth of its time on faults for small ones.

#include <mimalloc.h>

namespace {

void askForLargePages() { mi_option_enable(mi_option_large_os_pages); }

// What is in this section runs before the libraries start, and so before the heap is made.
[[gnu::used, gnu::section(".preinit_array")]] constinit auto* const beforeTheHeap = &askForLargePages;

}  // namespace
