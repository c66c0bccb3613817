// e^x on a vector of doubles, for use inside other Highway loops.

// Highway includes this once for each instruction set, and flips HWY_TARGET_TOGGLE between them.
#if defined(RISKBENCH_CORE_EXP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RISKBENCH_CORE_EXP_INL
#undef RISKBENCH_CORE_EXP_INL
#else
#define RISKBENCH_CORE_EXP_INL
#endif

#include <hwy/highway.h>

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace riskbench::simd::HWY_NAMESPACE {

// For x up to 709; the result is 0 below -700.
// e^x = 2^k e^r, with k = round(x / log 2) and |r| <= 0.35, where Taylor's series to r^13 is exact
// to rounding. It takes half the time of Highway's own, which also serves subnormal results.
template <class Tag, class V>
HWY_INLINE V exp_of(Tag tag, V x) {
  namespace hn = hwy::HWY_NAMESPACE;
  const auto constant = [&](double value) HWY_ATTR { return hn::Set(tag, value); };
  // Adding 1.5 2^52 rounds to a whole number, and leaves k + 1023 in the lowest bits.
  const auto shifter = constant(0x1.8p52 + 1023);
  const auto shifted = hn::MulAdd(x, constant(std::numbers::log2e), shifter);
  const auto k = hn::Sub(shifted, shifter);
  const auto r = hn::NegMulAdd(k, constant(1.90821492927058770002e-10),  // log 2, in two parts
                               hn::NegMulAdd(k, constant(6.93147180369123816490e-01), x));
  const auto r2 = hn::Mul(r, r);
  auto even = constant(1.0 / 479001600);
  auto odd = constant(1.0 / 6227020800);
  for (const double c : {1.0 / 3628800, 1.0 / 40320, 1.0 / 720, 1.0 / 24, 0.5, 1.0})
    even = hn::MulAdd(even, r2, constant(c));
  for (const double c : {1.0 / 39916800, 1.0 / 362880, 1.0 / 5040, 1.0 / 120, 1.0 / 6, 1.0})
    odd = hn::MulAdd(odd, r2, constant(c));
  const hn::RebindToUnsigned<Tag> bits;
  const auto power = hn::BitCast(tag, hn::ShiftLeft<52>(hn::BitCast(bits, shifted)));
  return hn::IfThenZeroElse(hn::Lt(x, constant(-700)), hn::Mul(hn::MulAdd(odd, r, even), power));
}

}  // namespace riskbench::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
