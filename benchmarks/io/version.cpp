#include "benchmarks/io/version.hpp"

#include "core/lapack.hpp"
#include "core/simd.hpp"
#include "core/system/machine.hpp"

namespace riskbench {

Values describe_build() {
  return {{"version", version()}, {"commit", commit()},        {"compiler", compiler()},
          {"cpu", cpu_name()},    {"vectors", simd::target()}, {"blas", blas_description()}};
}

}  // namespace riskbench
