// Reads what a study says about its figures. None of it is part of any cell.
#pragma once

#include "benchmarks/study/plan.hpp"
#include "benchmarks/study/study.hpp"

namespace riskbench {

// The keys of [plot].
std::vector<std::string> plot_keys();
// Sets those that the section gives, apart from x. The plan has its series already.
void read_plot(const Section& section, Plan& plan);

// Whether it is a key of [[estimator]] that says how the series is drawn.
bool is_look_key(const std::string& key);
void read_look(const Section& section, Look& look);

// Applies "plot.title=Risk" or "estimator.LABEL.colour=black" to a plan that was made already.
void restyle(Plan& plan, const std::string& assignment);

}  // namespace riskbench
