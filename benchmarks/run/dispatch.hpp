// Hands an agenda's cells to workers, and shows the progress.
#pragma once

#include "benchmarks/run/runner.hpp"

namespace riskbench {

using SaveResult = std::function<void(const Series&, Index n, Index replicate, const Result&)>;

struct Dispatched {
  double seconds = 0;    // 0 if there was nothing to run
  bool stopped = false;  // by RunOptions::interrupted
};

// Each result is saved as it comes.
Dispatched run_agenda(const Plan& plan, const Agenda& agenda, Workers& workers,
                      const RunOptions& options, const SaveResult& save);

}  // namespace riskbench
