#include "estimators/local/distances.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <vector>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "estimators/fused/sums.hpp"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "estimators/local/distances.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>
#include <bit>

HWY_BEFORE_NAMESPACE();
namespace riskbench::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr Index kTileRows = Tiles<double>::kRows;

using Doubles = hn::ScalableTag<double>;
constexpr Index kLanes = hn::MaxLanes(Doubles());
constexpr Index kRun = 8;  // vectors of points that are worked on together

// |x_i - query|², for the kRun vectors of points that start at `x`, within a tile.
HWY_INLINE void distances(const double* x, Index d, const double* query,
                          hn::Vec<Doubles> (&out)[kRun]) {
  const Doubles tag;
  for (auto& sum : out) sum = hn::Zero(tag);
  for (Index k = 0; k < d; ++k) {
    const auto coordinate = hn::Set(tag, query[k]);
    for (Index v = 0; v < kRun; ++v) {
      const auto step = hn::Sub(hn::Load(tag, x + k * kTileRows + v * kLanes), coordinate);
      out[v] = hn::MulAdd(step, step, out[v]);
    }
  }
}

// out_i = |x_i - query|², for the rows of one tile.
void TileDistances(const double* tile, Index d, const double* query, double* out) {
  for (Index i = 0; i < kTileRows; i += kRun * kLanes) {
    hn::Vec<Doubles> run[kRun];
    distances(tile + i, d, query, run);
    for (Index v = 0; v < kRun; ++v) hn::StoreU(run[v], Doubles(), out + i + v * kLanes);
  }
}

// Scores the rows of a tile against three queries: score = last column + <x, query>. Lists in
// `hits`, as 3 row + query, each pair whose score is within that query's bound, and counts them.
int Prefilter(const float* tile, Index d, const float* queries, const float* bounds, int* hits) {
  constexpr int kQueries = 3;
  constexpr int kVectors = 4;
  const hn::ScalableTag<float> tag;
  const auto lanes = static_cast<int>(hn::Lanes(tag));
  int found = 0;
  for (int i = 0; i < kTileRows; i += kVectors * lanes) {
    hn::Vec<decltype(tag)> scores[kQueries][kVectors];
    for (int v = 0; v < kVectors; ++v) {
      for (auto& row : scores) row[v] = hn::Load(tag, tile + d * kTileRows + i + Index{v} * lanes);
    }
    for (Index k = 0; k < d; ++k) {
      for (int v = 0; v < kVectors; ++v) {
        const auto x = hn::Load(tag, tile + k * kTileRows + i + Index{v} * lanes);
        for (int q = 0; q < kQueries; ++q) {
          scores[q][v] = hn::MulAdd(x, hn::Set(tag, queries[q * d + k]), scores[q][v]);
        }
      }
    }
    for (int q = 0; q < kQueries; ++q) {
      const auto least =
          hn::Min(hn::Min(scores[q][0], scores[q][1]), hn::Min(scores[q][2], scores[q][3]));
      if (HWY_LIKELY(hn::AllTrue(tag, hn::Gt(least, hn::Set(tag, bounds[q]))))) continue;
      std::uint64_t within = 0;  // a bit for each row
      for (int v = 0; v < kVectors; ++v) {
        std::uint8_t bytes[8] = {};
        hn::StoreMaskBits(tag, hn::Le(scores[q][v], hn::Set(tag, bounds[q])), bytes);
        within |= (bytes[0] | std::uint64_t{bytes[1]} << 8) << (v * lanes);
      }
      for (; within != 0; within &= within - 1)
        hits[found++] = kQueries * (i + std::countr_zero(within)) + q;
    }
  }
  return found;
}

}  // namespace riskbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace riskbench {

HWY_EXPORT(TileDistances);
HWY_EXPORT(Prefilter);

namespace {

constexpr Index kTileRows = Tiles<double>::kRows;

// -1/2h², kept finite so that a distance of 0 still weighs 1.
double gaussian_rate(double h) {
  return -std::min(0.5 / square(h), std::numeric_limits<double>::max());
}

// Bounds the error of a single-precision |x|² + |q|² - 2<x, q>, relative to |x|² + |q|².
double prefilter_error(Index d) { return 2 * real(d + 4) * std::numeric_limits<float>::epsilon(); }

// The points seen so far that may be among the k nearest.
class Shortlist {
 public:
  Shortlist(Index k, double radius2) : k_(k), radius2_(radius2) {}

  double radius2() const { return radius2_; }

  void offer(Neighbour candidate) {
    if (!NeighbourSearch::tied(radius2_, candidate.distance2)) return;
    kept_.push_back(candidate);
    if (std::ssize(kept_) >= next_trim_) trim();
  }

  std::span<const Neighbour> sorted() {
    trim();
    std::ranges::sort(kept_, {}, &Neighbour::distance2);
    return kept_;
  }

 private:
  void trim() {
    if (std::ssize(kept_) < k_) return;
    std::ranges::nth_element(kept_, kept_.begin() + k_ - 1, {}, &Neighbour::distance2);
    radius2_ = kept_[k_ - 1].distance2;
    std::erase_if(kept_,
                  [&](Neighbour far) { return !NeighbourSearch::tied(radius2_, far.distance2); });
    next_trim_ = 2 * std::ssize(kept_);
  }

  Index k_;
  Index next_trim_ = k_;
  double radius2_;
  std::vector<Neighbour> kept_;
};

}  // namespace

void excess_distances(const Tiles<double>& x, const Vector& query, Array& out,
                      std::span<const Index> excluded) {
  out.resize(x.rows());
  std::array<double, kTileRows> last{};
  for (Index t = 0; t < x.count(); ++t) {
    double* place = out.data() + t * kTileRows;
    const bool whole = x.rows_in(t) == kTileRows;
    HWY_DYNAMIC_DISPATCH(TileDistances)(x.tile(t), x.columns(), query.data(),
                                        whole ? place : last.data());
    if (!whole) std::copy_n(last.data(), x.rows_in(t), place);
  }
  for (const Index row : excluded) out(row) = kInfinity;
  out -= out.minCoeff();
}

void gaussian_weights(const Array& excess, double h, Array& weights) {
  weights = excess * gaussian_rate(h);
  simd::exp(weights);
}

Matrix gaussian_sums(const Matrix& x, const Matrix& values, const Matrix& queries, double h) {
  return fused_sums({FusedKernel::Shape::kGaussian}, -gaussian_rate(h), x, values, queries);
}

// Candidates are first filtered in single precision, on centred and scaled points, with a margin
// for rounding. Those that pass are measured exactly.
NeighbourSearch::NeighbourSearch(const Matrix& x)
    : points_(x.transpose()),
      centre_(x.colwise().mean()),
      scale_(1 / std::max((x.rowwise() - centre_).cwiseAbs().maxCoeff(), 1e-150)),
      prefilter_(x.rows(), x.cols() + 1) {
  const Index d = x.cols();
  for (Index i = 0; i < x.rows(); ++i) {
    const auto point = scale_ * (points_.col(i) - centre_.transpose());
    for (Index k = 0; k < d; ++k) prefilter_(i, k) = static_cast<float>(point(k));
    prefilter_(i, d) = static_cast<float>((1 - prefilter_error(d)) * point.squaredNorm());
  }
}

// Most of a search's work goes on candidates that are later discarded, while its radius is still
// large. So the first 24 queries give a starting radius for the rest. A query with fewer than k
// neighbours within that radius is searched again with no limit.
void NeighbourSearch::search(const Matrix& queries, Index k, const Visit& visit) const {
  constexpr Index kPilots = 24;
  std::vector<Index> rows(queries.rows());
  std::iota(rows.begin(), rows.end(), 0);
  const std::span<const Index> all(rows);
  const Index pilots = std::min(kPilots, queries.rows());
  double guess = 0;
  search_within(queries, all.first(pilots), k, kInfinity,
                [&](Index i, std::span<const Neighbour> nearest) {
                  if (!nearest.empty()) guess = std::max(guess, 1.05 * nearest.back().distance2);
                  visit(i, nearest);
                });
  for_blocks(queries.rows() - pilots, 96, [&](Index first, Index count) {
    std::vector<Index> again;
    search_within(queries, all.subspan(pilots + first, count), k, guess,
                  [&](Index i, std::span<const Neighbour> nearest) {
                    if (std::ssize(nearest) < k || nearest[k - 1].distance2 > guess * (1 - 1e-9))
                      return again.push_back(i);
                    visit(i, nearest);
                  });
    search_within(queries, again, k, kInfinity, visit);
  });
}

void NeighbourSearch::search_within(const Matrix& queries, std::span<const Index> rows, Index k,
                                    double radius2, const Visit& visit) const {
  constexpr Index kGroup = 3;
  const Index d = points_.rows();
  const Index count = std::ssize(rows);
  Matrix exact(d, count);
  for (Index q = 0; q < count; ++q) exact.col(q) = queries.row(rows[q]);
  const Matrix placed = scale_ * (exact.colwise() - centre_.transpose());
  const Array norm2 = placed.colwise().squaredNorm();
  Eigen::MatrixXf doubled = Eigen::MatrixXf::Zero(d, count + kGroup);
  // A query that is too far away for single precision skips the filter: its bound is infinite.
  constexpr double kFarthest2 = 1e30;
  for (Index q = 0; q < count; ++q) {
    if (norm2(q) < kFarthest2) doubled.col(q) = (-2 * placed.col(q)).cast<float>();
  }
  std::vector<Shortlist> lists(count, Shortlist(k, radius2));
  std::vector<float> bounds(count + kGroup, -std::numeric_limits<float>::infinity());
  const auto set_bound = [&](Index q) {
    const double bound = (1 + 1e-6) * lists[q].radius2() * square(scale_) -
                         (1 - prefilter_error(d)) * norm2(q) + 1e-30;
    bounds[q] = norm2(q) < kFarthest2 && bound < kFarthest2
                    ? static_cast<float>(bound)
                    : std::numeric_limits<float>::infinity();
  };
  for (Index q = 0; q < count; ++q) set_bound(q);

  std::array<int, kGroup * kTileRows + 1> hits{};
  for (Index t = 0; t < prefilter_.count(); ++t) {
    for (Index group = 0; group < count; group += kGroup) {
      const int found = HWY_DYNAMIC_DISPATCH(Prefilter)(prefilter_.tile(t), d, &doubled(0, group),
                                                        &bounds[group], hits.data());
      for (const int hit : std::span(hits).first(found)) {
        const Index row = t * kTileRows + hit / kGroup;
        const Index q = group + hit % kGroup;
        if (row >= points_.cols()) continue;
        lists[q].offer({(points_.col(row) - exact.col(q)).squaredNorm(), row});
        set_bound(q);
      }
    }
  }
  for (Index q = 0; q < count; ++q) visit(rows[q], lists[q].sorted());
}

}  // namespace riskbench
#endif
