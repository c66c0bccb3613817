// Undoes OpenMP's binding of threads to cores, for the processes that this one starts.
//
// Under OMP_PROC_BIND or OMP_PLACES, OpenMP ties the first thread to one core as it loads. The
// process then seems to have that core alone, and every child would be tied to it too.
#pragma once

#include <sched.h>

#include <string>
#include <vector>

namespace riskbench {

// The CPUs that this process had before any such binding.
cpu_set_t allowed_cpus();

// While this lives, the calling thread has them all, and so has any child that it starts.
class UnboundThread {
 public:
  UnboundThread();
  UnboundThread(const UnboundThread&) = delete;
  UnboundThread& operator=(const UnboundThread&) = delete;
  ~UnboundThread();

 private:
  cpu_set_t before_{};
};

// This process's environment, less the settings that would bind a child's threads, or give it
// fewer than a study's `fit_threads`.
std::vector<std::string> environment_for_children();

}  // namespace riskbench
