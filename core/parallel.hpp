// The parallel loops.
#pragma once

#include <functional>
#include <stop_token>

#include "core/matrix.hpp"

namespace riskbench {

// Makes long work interruptible without a token in every signature. While this object lives,
// check_stop and for_blocks throw Stopped on this thread once the token asks for a stop.
class StopScope {
 public:
  explicit StopScope(const std::stop_token& stop);
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;
  ~StopScope();

 private:
  std::stop_token outer_;
};

void check_stop();

// Calls body(first, size) for consecutive blocks that cover [0, count), on the threads that
// set_threads allows. The first exception ends the loop, and is thrown again to the caller.
void for_blocks(Index count, Index block, const std::function<void(Index, Index)>& body);

// Calls body(first, size, other_first, other_size) once for each pair of such blocks, and for each
// block with itself. No two calls at once share a block, and each block meets the others in a fixed
// order. So the body may add to both blocks' sums, and the result does not depend on the threads.
void for_block_pairs(Index count, Index block,
                     const std::function<void(Index, Index, Index, Index)>& body);

// Calls body(0), ..., body(count - 1), each on the same thread every time. The body must not throw,
// or call BLAS.
void on_threads(Index count, const std::function<void(Index)>& body);

// What set_threads allows.
int thread_count();

// While this object lives, the calling thread's loops and BLAS calls use at most this many threads.
class ThreadLimit {
 public:
  explicit ThreadLimit(int most);
  ThreadLimit(const ThreadLimit&) = delete;
  ThreadLimit& operator=(const ThreadLimit&) = delete;
  ~ThreadLimit();

 private:
  int outer_;
};

// Ends the idle threads of the calling thread's loops. While there are more threads than cores,
// OpenMP sleeps between loops rather than spin, which costs a short loop several microseconds.
void release_threads();

}  // namespace riskbench
