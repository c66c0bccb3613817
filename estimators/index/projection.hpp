// An index model f(x) = g(W x) on whitened inputs, and the descent that improves W.
#pragma once

#include "estimators/index/link.hpp"

namespace riskbench {

struct IndexModel {
  // Fits a link of this form, or of the form with the most evidence.
  IndexModel(const Sample& data, const Matrix& directions, const LinkForm& form);
  IndexModel(const Sample& data, const Matrix& directions, bool additive);

  const LinkForm& form() const { return link.basis->form(); }
  bool additive() const { return form().additive; }
  double evidence() const { return link.evidence; }
  // The evidence, less ½ log n for each of the p free weights in W and in the link's plane. That
  // penalty, which is BIC's, holds for n ≫ p. A flexible link fits about 2p labels by chance, so it
  // is raised by n / (n - 2p). Where several rows are worth one, their number, the `design_effect`,
  // divides n and the evidence.
  double score(Index rows, double design_effect) const;

  // Levenberg-Marquardt steps on W, with the link's coefficients fitted anew after each. They end
  // once one gains less than `enough` of the log-likelihood.
  void descend(const Sample& data, int most_steps, double enough);
  // Descends and chooses the link again, in turn, until its form stays the same.
  void polish(const Sample& data);

  // The squared error at each row if it were left out, with the model linearised about the fit.
  Array left_out_errors(const Sample& data) const;

  // A row for each direction, of length 1. They are orthogonal unless the link is additive.
  Matrix w;
  Link link;
};

}  // namespace riskbench
