// What srun, mpirun or mpiexec has told this process, through its environment.
#pragma once

#include <cstdint>
#include <optional>

namespace riskbench {

// How the launcher expects an MPI library to reach it: Open MPI speaks PMIx, and MPICH speaks PMI.
enum class MpiInterface : std::uint8_t { kNone, kPmi, kPmix };

struct Launch {
  int task = 0;        // this process's number, from 0
  int tasks = 1;       // the processes that were started together
  int tasks_here = 1;  // those on this machine
  int cores = 1;       // this one's share, if there are several
  MpiInterface mpi = MpiInterface::kNone;
};

Launch this_launch();

// What a scheduler has allotted on this machine, if one started this process. Not every site
// enforces it.
std::optional<double> allotted_cores();
std::optional<double> slurm_memory();

}  // namespace riskbench
