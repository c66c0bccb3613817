// Sums of ridge functions on the unit sphere, Σ_j h_j(<u_j, x>), known by each h_j's eigenvalues.
#pragma once

#include "core/network.hpp"

namespace riskbench {

struct ZonalSum {
  Matrix directions;   // a unit row u_j for each term
  Matrix eigenvalues;  // row j holds s_jl = E h_j(t) G_l(t), for l = 0, 1, ...

  Index degrees() const { return eigenvalues.cols(); }
  // |x| f(x/|x|), from the series h_j = Σ_l N_l s_jl G_l.
  Vector operator()(const Matrix& x) const;
};

// A ReLU network's first degrees.
ZonalSum as_zonal(const ReluNetwork& network, Index degrees);

// E f g, degree by degree, for the degrees that both have: N_l Σ_ij s_il s'_jl G_l(<u_i, u'_j>).
Array overlap_by_degree(const ZonalSum& f, const ZonalSum& g);

}  // namespace riskbench
