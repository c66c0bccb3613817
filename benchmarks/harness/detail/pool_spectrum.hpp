// The spectrum of a kernel on a pool of a data set's rows, from which its curve is predicted.
//
// Each takes seconds, and must outlast the file. So they are cells, which run in the workers and
// are stored as an estimator's are. A cell's n is the pool's size, and its replicate picks the
// pool.
#pragma once

#include "benchmarks/harness/plan.hpp"
#include "theory/modes.hpp"

namespace riskbench {

bool is_spectrum(const Setup& setup);

// Whether `spectrum` is the one for this estimator. Those that differ in their ridge share one.
bool is_spectrum_of(const Series& spectrum, const Series& series);

// For each series of the plan that is kernel ridge on a data set.
std::vector<Series> plan_spectra(const Plan& plan, const Registry& registry);

Cost spectrum_cost(const Setup& setup, const Registry& registry, Index pool);
std::string spectrum_fingerprint(const Setup& setup, const Registry& registry);
Result measure_spectrum(const Cell& cell, const Registry& registry);

// What a cell holds: one spectrum, or one for each of several γ if that is tuned.
std::vector<Modes> stored_spectra(const Result& result);

// Of the code behind measure_spectrum. The build writes it.
std::string_view spectrum_code_fingerprint();

}  // namespace riskbench
