// Workers on the ranks of an MPI job. Rank 0 plans and writes the store. Every rank, that one
// included, drives one worker process, so a crash in a cell does not end the job.
#pragma once

#include "benchmarks/run/workers.hpp"

namespace riskbench {

// Whether mpirun or srun started this process as one of several ranks.
bool launched_with_ranks();

// Whether the ranks can work as one MPI job: this build's MPI is the launcher's kind, and every
// rank has the same `request`. Every rank must ask. If they can, each goes on to join_cluster.
bool ranks_can_join(const std::string& request);

// On rank 0, the job's workers. On the others, this serves cells until rank 0 is done with them,
// and then returns null. Throws InputError in a build without MPI.
std::unique_ptr<Workers> join_cluster(const std::vector<std::string>& worker_command);

}  // namespace riskbench
