// Asks the system to back a large block of memory with huge pages, which fault less often.
#pragma once

#include <sys/mman.h>

#include <memory>

namespace riskbench {

inline void ask_for_huge_pages(void* start, std::size_t bytes) {
  constexpr std::size_t kHugePage = 2 << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr)
    madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
}

}  // namespace riskbench
