// Who is ahead on one problem, at the largest size that the most estimators reached.
#pragma once

#include "benchmarks/analysis/analysis.hpp"

namespace riskbench {

class Contest {
 public:
  Contest(const Analysis& analysis, std::size_t problem);

  Index n() const { return n_; }  // 0 if no cell has given a risk
  bool has_several_series() const { return order_.size() > 1; }
  // The name of the estimator that is ahead of every other, or "".
  std::string winner() const {
    return has_several_series() && tied_.empty() ? name(order_[0]) : "";
  }
  // Whether one that lost may have been unable to represent the target.
  bool has_misspecified_loser() const;
  // The most important first.
  std::vector<std::string> sentences() const;

 private:
  std::string name(std::size_t series) const;
  std::string mean_of(std::size_t series) const;
  Comparison with_leader(std::size_t competitor, Index n, double choices) const;
  std::string lead() const;
  std::string separation() const;
  std::string floor() const;
  std::string exponents() const;
  std::string reversal() const;

  const Analysis& analysis_;
  std::size_t problem_;
  Index n_ = 0;
  std::vector<std::size_t> order_;  // the series, from the lowest mean up
  std::vector<std::size_t> tied_;   // those that the first is not ahead of
  // The series that the leader is compared with: the best of the other kind, linear or non-linear,
  // or else the second best.
  std::size_t compared_ = 0;
  bool of_other_kind_ = false;
  double choices_ = 1;  // the number of comparisons, for Bonferroni's correction
};

}  // namespace riskbench
