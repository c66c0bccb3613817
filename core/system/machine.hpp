// What this machine is, and how many of its cores and how much of its memory this process may use.
#pragma once

#include <filesystem>
#include <string>

namespace riskbench {

namespace fs = std::filesystem;

std::string cpu_name();

// Empty, unless OpenBLAS has failed to recognise this CPU, and is using slow code on it.
std::string slow_blas_warning();

// Both respect the limits of a scheduler's job. On Linux they respect a container's too, and memory
// in use is not available. `root` is where /proc and /sys are.
int available_cores(const fs::path& root = "/");
double available_memory(const fs::path& root = "/");
// The threads for one fit: the available cores, or fewer if OMP_NUM_THREADS asks for fewer.
int default_threads();

// The rest are defined twice, in linux/ and in posix/.

// A path that runs this very program. On Linux it does so even after a rebuild has replaced it.
std::string this_program();

// This process's resident memory: now, and at its highest since the last reset. Plain POSIX gives
// its highest so far for the first, and infinity for the second.
double current_memory();
double peak_memory();
void reset_peak_memory();
// Gives back what the allocator holds in reserve, which would hide the next allocations.
void release_free_memory();

// Whether a signal such as SIGSTOP is holding that process.
bool is_suspended(int process);
// Whether there is such a process, which has not ended.
bool is_running(int process);

// Has this process killed when its parent ends, however that happens.
void die_with_parent();

}  // namespace riskbench
