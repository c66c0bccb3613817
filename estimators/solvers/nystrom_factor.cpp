#include "estimators/solvers/nystrom_factor.hpp"

#include "core/lapack.hpp"
#include "core/parallel.hpp"
#include "core/progress.hpp"

namespace riskbench {
namespace {

constexpr Index kBuiltTogether = 1024;
constexpr Index kWidenedTogether = 32;  // points whose rows, in double precision, stay in the cache

class CpuFactor {
 public:
  explicit CpuFactor(const NystromRequest& request)
      : transposed_(
            Eigen::MatrixXf::Zero(std::max<Index>(request.centres.rows(), 1), request.x.rows())) {
    const Index n = request.x.rows();
    Array explained = Array::Zero(n);
    if (request.centres.rows() > 0) {
      const KernelBasis basis(request.kernel, request.centres);
      for (Index first = 0; first < n; first += kBuiltTogether) {
        ProgressScope::report(fmt::format("preparing to solve: {} of {} points", first, n));
        const Index count = std::min(kBuiltTogether, n - first);
        Matrix block = basis.cross(request.x.middleRows(first, count));
        solve_lower(request.lower, block);
        explained.segment(first, count) = block.colwise().squaredNorm().transpose();
        transposed_.middleCols(first, count) = (block / request.unit).cast<float>();
      }
    }
    transposed_.array().rowwise() *= request.scales(explained).cast<float>().transpose().array();
  }

  Matrix gram() const {
    const Index n = transposed_.cols();
    Matrix sum = Matrix::Zero(transposed_.rows(), transposed_.rows());
    for (Index first = 0; first < n; first += kBuiltTogether)
      add_outer(transposed_.middleCols(first, std::min(kBuiltTogether, n - first)).cast<double>(),
                sum);
    return sum;
  }

  Matrix times(const Matrix& u) const {
    Matrix product(transposed_.cols(), u.cols());
    for_blocks(product.rows(), kBuiltTogether, [&](Index first, Index count) {
      Matrix wide;
      for (Index i = first; i < first + count; i += kWidenedTogether) {
        wide =
            transposed_.middleCols(i, std::min(kWidenedTogether, first + count - i)).cast<double>();
        product.middleRows(i, wide.cols()).noalias() = wide.transpose() * u;
      }
    });
    return product;
  }

  Matrix transposed_times(const Matrix& v) const {
    std::vector<Matrix> parts((v.rows() + kBuiltTogether - 1) / kBuiltTogether);
    for_blocks(v.rows(), kBuiltTogether, [&](Index first, Index count) {
      Matrix& sum = parts[first / kBuiltTogether] = Matrix::Zero(transposed_.rows(), v.cols());
      Matrix wide;
      for (Index i = first; i < first + count; i += kWidenedTogether) {
        wide =
            transposed_.middleCols(i, std::min(kWidenedTogether, first + count - i)).cast<double>();
        sum.noalias() += wide * v.middleRows(i, wide.cols());
      }
    });
    for (std::size_t k = 1; k < parts.size(); ++k) parts[0] += parts[k];
    return parts[0];
  }

 private:
  Eigen::MatrixXf transposed_;  // Gᵀ
};

}  // namespace

NystromFactor nystrom_factor(const NystromRequest& request, Device device) {
  if (device == Device::kCuda && request.centres.rows() > 0) return nystrom_factor_on_gpu(request);
  return NystromFactor::of(std::make_shared<const CpuFactor>(request));
}

}  // namespace riskbench
