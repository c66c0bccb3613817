// Chooses `mlp`'s scaling, activation, weight decay and learning rate, mostly by short runs.
#pragma once

#include "estimators/tuning/search.hpp"

namespace riskbench {

struct MlpSearch {
  struct Choice {
    std::string activation;
    Setting setting;
    bool by_column = true;  // as in Standardised
    double error = kInfinity;
  };

  Choice first() const;  // for where nothing can be scored
  Choice best() const;

  std::string activation;  // or "auto"
  Knob decay;
  Knob rate;
  bool tries_relu2;
  bool by_column;
  bool tries_shared = false;  // as well as `by_column`
  Index passes = 0;           // of a whole run
  Index short_passes = 0;     // of a short one; 0 if there are to be none
  double variance = 0;        // the error of predicting the mean
  Index held = 0;             // the rows, or groups, that it is measured on
  std::function<double(const Choice&, Index passes)> error;  // on rows held out

 private:
  Choice tune_knob(const Knob& knob, Choice choice, Index run_passes,
                   double best_other_score = kInfinity) const;
  Choice best_at(Index run_passes, const Choice& start) const;
};

}  // namespace riskbench
