// The spectrum of a kernel on a pool of a data set's rows, from which its curve is predicted.
//
// Each takes seconds, and must outlast the file. So they are cells: a cell's n is the pool's size,
// and its replicate picks the pool.
#pragma once

#include "benchmarks/study/plan.hpp"
#include "theory/modes.hpp"

namespace riskbench {

// The place in plan.floors of the spectrum for this estimator, if there is one. Estimators that
// differ in their ridge alone share one. A kernel that scales with n has one for each n.
std::optional<std::size_t> find_spectrum(const Plan& plan, const Series& series,
                                         const RidgeForm& form, Index n);

// What a cell holds: one spectrum, or one for each of several γ if that is tuned.
std::vector<Modes> stored_spectra(const Result& result);

// Why no curve can be predicted for this data set, or "" if one can.
std::string why_no_spectrum(const DataFile& data);

}  // namespace riskbench
