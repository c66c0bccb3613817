// Distances from a query to every training point, for the estimators that average locally.
#pragma once

#include <functional>
#include <span>

#include "core/tiles.hpp"

namespace riskbench {

// out_i = |x_i - query|² - min_k |x_k - query|². The points `excluded` are put at infinity.
void excess_distances(const Tiles<double>& x, const Vector& query, Array& out,
                      std::span<const Index> excluded = {});

// weights_i = exp(-excess_i / 2h²). The nearest point weighs 1, so a small h never gives 0/0.
void gaussian_weights(const Array& excess, double h, Array& weights);

// Row j is Σ_i exp(-|x_i - query_j|² / 2h²) values_i, in one pass. Far from every x_i it is 0.
Matrix gaussian_sums(const Matrix& x, const Matrix& values, const Matrix& queries, double h);

struct Neighbour {
  double distance2;
  Index row;
};

// Exact search by brute force, which beats trees from about five dimensions up.
class NeighbourSearch {
 public:
  using Visit = std::function<void(Index, std::span<const Neighbour>)>;

  explicit NeighbourSearch(const Matrix& x);

  // Calls visit(i, neighbours), from several threads, for each row i of `queries`. The neighbours
  // are in rising order of distance: the k nearest, and any more that tie with the k-th.
  void search(const Matrix& queries, Index k, const Visit& visit) const;

  // Whether two squared distances, near <= far, differ by no more than rounding.
  static bool tied(double near, double far) { return far <= near * (1 + 1e-12); }

 private:
  // The same for some rows of `queries`, on one thread, among the points within a squared distance.
  void search_within(const Matrix& queries, std::span<const Index> rows, Index k, double radius2,
                     const Visit& visit) const;

  Matrix points_;  // a column for each
  Eigen::RowVectorXd centre_;
  double scale_;
  Tiles<float> prefilter_;
};

}  // namespace riskbench
