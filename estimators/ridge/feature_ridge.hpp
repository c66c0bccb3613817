// Ridge on M fixed features: min |Φβ - y|² + λ βᵀGβ. It streams over the data, so that no n x M
// matrix is ever held, and one pass serves every λ.
#pragma once

#include "estimators/registry.hpp"
#include "estimators/tuning/search.hpp"

namespace riskbench {

struct Features {
  Index count = 0;
  std::function<Matrix(const Matrix& x)> map;  // a column of features for each row of x
  Matrix penalty_root;                         // lower triangular, with G = L Lᵀ; empty for G = I
  std::vector<Index> centres = {};             // the training rows that the features were made from
};

class FeatureRidge : public Estimator {
 public:
  FeatureRidge(Options& options, Index default_rank, const std::string& rank_help);

  Traits traits() const override {
    return {
        .linear = true, .randomised = true, .rank = rank_, .option_words = kernel_ridge_words()};
  }
  Cost cost(Index n, Index d) const override;
  void check_size(Index n) const override;
  bool takes_outputs() const override { return true; }

 protected:
  static Cost cost_of(Index features, Index n, Index d);
  Index rank() const { return rank_; }
  Tunable ridge() const { return ridge_; }

 private:
  // What shapes the features, such as a kernel's gamma.
  virtual std::vector<Knob> knobs(const Matrix& x) const = 0;
  virtual Features draw(const Matrix& x, const Setting& setting, Random random) const = 0;

  Fit train(const Sample& sample, Context& context) const final;

  Index rank_;
  Tunable ridge_;
};

}  // namespace riskbench
