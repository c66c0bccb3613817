// The count of threads that our loops and OpenBLAS share through OpenMP. This file implements
// set_threads and thread_count, and keeps clear of the ways in which OpenBLAS 0.3.21 hangs or dies.
#pragma once

#include <array>

namespace riskbench {

// Each of these has OpenMP bind its threads to cores.
inline constexpr std::array kBindingVariables = {"OMP_PROC_BIND", "OMP_PLACES", "GOMP_CPU_AFFINITY",
                                                 "KMP_AFFINITY"};

// The threads for a loop whose body may call BLAS. Call it just before the loop.
int threads_that_may_call_blas();

}  // namespace riskbench
