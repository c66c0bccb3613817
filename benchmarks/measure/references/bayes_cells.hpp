// The cells of the Bayes floor. Each is one replicate of problems/posterior/bayes_bound.hpp.
#pragma once

namespace riskbench {

constexpr const char* kBayesCell = "bayes";
// A cell's metrics.
constexpr const char* kBayesValue = "bayes_bound";
constexpr const char* kBayesEarlier = "bayes_earlier";
constexpr const char* kBayesSteps = "bayes_steps";
constexpr const char* kBayesHeld = "bayes_held";
constexpr const char* kBayesOtherFit = "bayes_other_fit";  // a cell may lack this one
// In Series::resolved: why a floor that was asked for has no cells.
constexpr const char* kBayesObstacle = "obstacle";

}  // namespace riskbench
