// Coordinates in which the training inputs have mean 0 and covariance I. Nothing that is done in
// them depends on the columns' units, or on how the columns are correlated.
#pragma once

#include "core/matrix.hpp"

namespace riskbench {

class Whitening {
 public:
  // Directions in which the rows do not vary get no coordinate.
  explicit Whitening(const Matrix& x);

  Matrix operator()(const Matrix& x) const { return Matrix(x.rowwise() - mean_) * map_; }
  Index columns() const { return map_.rows(); }
  // For each row w, the v for which <v, x - mean> is <w, coordinates of x>; and the way back.
  Matrix to_columns(const Matrix& w) const { return w * map_.transpose(); }
  Matrix from_columns(const Matrix& v) const;

 private:
  Eigen::RowVectorXd mean_;
  Matrix map_;
  Matrix inverse_;
};

}  // namespace riskbench
