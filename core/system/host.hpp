// The jobs that Linux has its own ways of doing. linux/ does them so. posix/ does them with what
// any POSIX system has, or does without. The CMake option RISKBENCH_POSIX chooses which is
// compiled.
//
// Those two folders also define the second half of machine.hpp.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

namespace riskbench {

namespace fs = std::filesystem;

// What the system itself grants this process, before any scheduler's limits. `root` is where /proc
// and /sys are.
double cores_granted(const fs::path& root);
double memory_granted(const fs::path& root);
// The address space in use, or 0 if that is not known.
double memory_mapped();

std::string processor_name(const fs::path& root);

// Under OMP_PROC_BIND or OMP_PLACES, OpenMP ties the first thread to one core as it loads, and any
// child would be tied to it too. `start` runs on the cores that the process had before.
void on_every_core(const std::function<void()>& start);

// Huge pages fault less often.
void ask_for_huge_pages(void* start, std::size_t bytes);

// A lock on a whole file. It can be refused, or lost, so only its presence proves anything.
void try_to_lock(int descriptor);
bool is_locked(int descriptor);

}  // namespace riskbench
