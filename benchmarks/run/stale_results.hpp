// Stored cells whose code has changed since they were fitted: `run` refits them, or reuses them.
#pragma once

#include "benchmarks/run/agenda.hpp"

namespace riskbench {

// Takes out of `stale` the cells that are not on the agenda, such as those of other shards.
void keep_those_to_run(std::vector<SeriesResults>& stale, const Agenda& agenda);

// Says how many of `stale` are to be refitted or reused, whose they are, and why. `run` is the
// record of the store's last run. Empty if there are none.
std::string stale_notice(const Plan& plan, const std::vector<SeriesResults>& stale,
                         const Values& run, bool reuse);

// Copies them under today's fingerprints, marked as reused.
void reuse_cells(const Plan& plan, const std::vector<SeriesResults>& stale, Store& store);

}  // namespace riskbench
