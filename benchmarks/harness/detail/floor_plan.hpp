// Which floor cells a study has. They are planned as one more series for each problem.
#pragma once

#include "benchmarks/harness/store.hpp"

namespace riskbench {

// The series that measures the floor of plan.problems[p], if it needs one. `limit` is the study's
// key `measured_floor`. Throws InputError if the problem cannot even be drawn.
std::optional<Series> plan_floor(const Plan& plan, std::size_t p, std::optional<double> limit,
                                 int fit_threads);

// Whether its cells are theory's, and no fits: the floor's, or a data set's spectrum.
bool is_floor(const Setup& setup);
Cost floor_cell_cost(const Series& floor, const Problem& problem, Index n);
std::string floor_fingerprint(const Problem& problem);

// With the floors moved to the end of the series, for the code that runs and stores both alike.
Plan with_floors_as_series(Plan plan);
Record with_floors_as_series(Record record);

}  // namespace riskbench
