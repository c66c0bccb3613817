// The shortest tree that joins a set of points, and the denoising of values along its edges.
#pragma once

#include "core/matrix.hpp"

namespace riskbench {

class SpanningTree {
 public:
  // Equal points are one node. On a line, the tree joins each point to the next.
  explicit SpanningTree(const Sample& sample);

  // For each query, the nearest node.
  std::vector<Index> nearest(const Matrix& queries) const;
  // The f, with a value for each node, that minimises
  //   ½ Σ_rows (y_i - f(x_i))² + penalty Σ_edges |f_u - f_v|.
  Vector denoised(double penalty) const;
  Index levels(const Vector& f) const;  // the connected sets of nodes on which f is constant

 private:
  void join_in_space();

  Matrix points_;  // in lexical order
  Array counts_;   // of the rows at each node
  Array sums_;     // of their labels, less `mean_`
  double mean_;
  std::vector<Index> order_;    // of the nodes, with each after its parent
  std::vector<Index> parents_;  // by node
};

}  // namespace riskbench
