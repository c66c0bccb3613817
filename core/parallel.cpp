#include "core/parallel.hpp"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <exception>

#include "core/error.hpp"
#include "core/system/threads.hpp"

namespace riskbench {
namespace {

thread_local std::stop_token stop_of_this_thread;

}  // namespace

StopScope::StopScope(const std::stop_token& stop) : outer_(stop_of_this_thread) {
  if (stop.stop_possible()) stop_of_this_thread = stop;
}

StopScope::~StopScope() { stop_of_this_thread = outer_; }

void check_stop() {
  if (stop_of_this_thread.stop_requested()) throw Stopped();
}

void for_blocks(Index count, Index block, const std::function<void(Index, Index)>& body) {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const std::stop_token stop = stop_of_this_thread;
  // NOLINTNEXTLINE(clang-analyzer-deadcode.DeadStores): the pragma reads it
  const int threads = count > block ? threads_that_may_call_blas() : 1;
#pragma omp parallel for schedule(dynamic) num_threads(threads) if (count > block)
  for (Index first = 0; first < count; first += block) {
    if (failed) continue;
    try {
      if (stop.stop_requested()) throw Stopped();
      body(first, std::min(block, count - first));
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

// In round k, block i meets the block j with i + j = k, modulo their number.
void for_block_pairs(Index count, Index block,
                     const std::function<void(Index, Index, Index, Index)>& body) {
  const Index blocks = (count + block - 1) / block;
  const auto size = [&](Index i) { return std::min(block, count - i * block); };
  for (Index round = 0; round < blocks; ++round) {
    for_blocks(blocks, 1, [&](Index i, Index) {
      const Index j = (round + blocks - i) % blocks;
      if (j <= i) body(i * block, size(i), j * block, size(j));
    });
  }
}

void on_threads(Index count, const std::function<void(Index)>& body) {
  if (count == 1) return body(0);
#pragma omp parallel for schedule(static) num_threads(thread_count())
  for (Index i = 0; i < count; ++i) body(i);
}

ThreadLimit::ThreadLimit(int most) : outer_(thread_count()) {
  omp_set_num_threads(std::min(most, outer_));
}

ThreadLimit::~ThreadLimit() { omp_set_num_threads(outer_); }

void release_threads() { omp_pause_resource_all(omp_pause_soft); }

}  // namespace riskbench
