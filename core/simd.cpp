#include "core/simd.hpp"

#include <algorithm>
#include <numbers>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace riskbench::simd::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// values <- f(values). The last, partial vector goes through a buffer, so that an element's result
// does not depend on where it stands.
template <class T, class F>
HWY_INLINE void map(T* values, Index size, F f) {
  const hn::ScalableTag<T> tag;
  const auto lanes = static_cast<Index>(hn::Lanes(tag));
  const auto at = [&](T* place) HWY_ATTR {
    const auto x = hn::LoadU(tag, place);
    hn::StoreU(hn::IfThenElse(hn::IsNaN(x), x, f(tag, x)), tag, place);
  };
  Index i = 0;
  for (; i + lanes <= size; i += lanes) at(values + i);
  if (i == size) return;
  T rest[HWY_MAX_BYTES / sizeof(T)] = {};
  std::copy(values + i, values + size, rest);
  at(rest);
  std::copy_n(rest, size - i, values + i);
}

void Exp(double* values, Index size) {
  map(values, size, [](auto tag, auto x) HWY_ATTR {
    // Highway's Exp is specified up to 706, just short of overflow.
    return hn::IfThenElse(hn::Gt(x, hn::Set(tag, 706)), hn::Inf(tag), hn::Exp(tag, x));
  });
}

void Sqrt(double* values, Index size) {
  map(values, size, [](auto, auto x) HWY_ATTR { return hn::Sqrt(x); });
}

void Cos(double* values, Index size) {
  map(values, size, [](auto tag, auto x) HWY_ATTR {
    // Highway's Cos is specified up to 39000, so take off whole turns first.
    const auto turns = hn::Round(hn::Mul(x, hn::Set(tag, 0.5 * std::numbers::inv_pi)));
    return hn::Cos(tag, hn::NegMulAdd(turns, hn::Set(tag, 2 * std::numbers::pi), x));
  });
}

void Acos(double* values, Index size) {
  map(values, size, [](auto tag, auto x) HWY_ATTR { return hn::Acos(tag, x); });
}

void Tanh(float* values, Index size) {
  map(values, size, [](auto tag, auto x) HWY_ATTR { return hn::Tanh(tag, x); });
}

void ArcCosine(double* t, double* kappa0, Index size) {
  std::copy_n(t, size, kappa0);
  map(kappa0, size, [](auto tag, auto x) HWY_ATTR {
    return hn::NegMulAdd(hn::Acos(tag, x), hn::Set(tag, std::numbers::inv_pi), hn::Set(tag, 1));
  });
  // κ1 = sin φ / π + t κ0
  const auto kappa1 = [&](auto tag, Index i) HWY_ATTR {
    const auto x = hn::LoadU(tag, t + i);
    const auto one = hn::Set(tag, 1);
    const auto sine = hn::Sqrt(hn::Mul(hn::Sub(one, x), hn::Add(one, x)));
    const auto rest = hn::Mul(x, hn::LoadU(tag, kappa0 + i));
    hn::StoreU(hn::MulAdd(sine, hn::Set(tag, std::numbers::inv_pi), rest), tag, t + i);
  };
  const hn::ScalableTag<double> wide;
  const auto lanes = static_cast<Index>(hn::Lanes(wide));
  Index i = 0;
  for (; i + lanes <= size; i += lanes) kappa1(wide, i);
  for (; i < size; ++i) kappa1(hn::CappedTag<double, 1>(), i);
}

const char* Target() { return hwy::TargetName(HWY_TARGET); }

}  // namespace riskbench::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace riskbench::simd {

HWY_EXPORT(Exp);
HWY_EXPORT(Sqrt);
HWY_EXPORT(Cos);
HWY_EXPORT(Acos);
HWY_EXPORT(Tanh);
HWY_EXPORT(ArcCosine);
HWY_EXPORT(Target);

void exp(ArrayRef values) { HWY_DYNAMIC_DISPATCH(Exp)(values.data(), values.size()); }
void sqrt(ArrayRef values) { HWY_DYNAMIC_DISPATCH(Sqrt)(values.data(), values.size()); }
void cos(ArrayRef values) { HWY_DYNAMIC_DISPATCH(Cos)(values.data(), values.size()); }
void acos(ArrayRef values) { HWY_DYNAMIC_DISPATCH(Acos)(values.data(), values.size()); }
void tanh(std::span<float> values) { HWY_DYNAMIC_DISPATCH(Tanh)(values.data(), std::ssize(values)); }

void arc_cosine(ArrayRef t, ArrayRef kappa0) {
  HWY_DYNAMIC_DISPATCH(ArcCosine)(t.data(), kappa0.data(), t.size());
}

std::string target() { return HWY_DYNAMIC_DISPATCH(Target)(); }

}  // namespace riskbench::simd
#endif
