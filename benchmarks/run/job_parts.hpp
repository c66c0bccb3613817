// What the tasks of a job write in their JobFolder, and read from it.
#pragma once

#include "benchmarks/run/agenda.hpp"

namespace riskbench {

// All that the tasks must agree on, and then the fingerprints.
std::string describe_job(const Plan& plan, Shard shard, int tasks);

// Whether `plan` is that job's. If so it takes the job's fingerprints, since each process makes up
// its own for code that cannot be identified.
bool join_job(const std::string& description, Plan& plan, Shard shard, int tasks);

// Deals the cells in turn to parts 1 to `tasks`. A part has a line "series n replicate" for each.
std::map<int, std::string> deal_parts(const Agenda& agenda, int tasks);

// The cells of a part that are in none of its journals in `out`.
Agenda agenda_of_part(const std::string& cells, int part, const Plan& plan,
                      const Registry& registry, const fs::path& out);

}  // namespace riskbench
