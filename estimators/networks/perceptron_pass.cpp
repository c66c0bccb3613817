#include "estimators/networks/perceptron_pass.hpp"

#include <numbers>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "estimators/networks/perceptron_pass.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace riskbench::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// `Vectors` vectors of neighbouring neurons.
template <class Tag, int Vectors>
struct Neurons {
  using V = hn::Vec<Tag>;
  static constexpr Tag tag{};
  static constexpr Index kLanes = hn::MaxLanes(Tag());
  static constexpr Index kCount = Vectors * kLanes;
  // With these many columns, a product's sums fill most of the registers.
  static constexpr int kColumns = kLanes >= 16 ? 6 : 3;

  // out(·, c) = Σ_k left(·, k) right[k step + c stride], or += with `Adds`. The columns of `out`
  // and `left` are `width` apart.
  template <bool Adds, int Columns = kColumns>
  HWY_NOINLINE static void multiply(const float* HWY_RESTRICT left, Index width, Index depth,
                                    const float* HWY_RESTRICT right, Index step, Index stride,
                                    Index columns, float* HWY_RESTRICT out) {
    for (; columns >= Columns;
         columns -= Columns, right += Columns * stride, out += Columns * width) {
      V sums[Columns][Vectors];
      for (int c = 0; c < Columns; ++c) {
        for (int v = 0; v < Vectors; ++v)
          sums[c][v] = Adds ? hn::LoadU(tag, out + c * width + v * kLanes) : hn::Zero(tag);
      }
      for (Index k = 0; k < depth; ++k) {
        V values[Vectors];
        for (int v = 0; v < Vectors; ++v) values[v] = hn::LoadU(tag, left + k * width + v * kLanes);
        for (int c = 0; c < Columns; ++c) {
          const V factor = hn::Set(tag, right[k * step + c * stride]);
          for (int v = 0; v < Vectors; ++v) sums[c][v] = hn::MulAdd(values[v], factor, sums[c][v]);
        }
      }
      for (int c = 0; c < Columns; ++c) {
        for (int v = 0; v < Vectors; ++v) hn::StoreU(sums[c][v], tag, out + c * width + v * kLanes);
      }
    }
    if constexpr (Columns > 1)
      multiply<Adds, Columns / 2>(left, width, depth, right, step, stride, columns, out);
  }

  // 1 / (1 + 2^x), to 3e-7 of itself. 2^x = 2^k 2^r, with k = round(x): adding the shifter leaves
  // 2^k's exponent in the lowest bits. x is clamped to ±30, since subnormal numbers are slow.
  HWY_INLINE static V gate(V x) {
    x = hn::Min(hn::Max(x, hn::Set(tag, -30)), hn::Set(tag, 30));
    const V shifter = hn::Set(tag, 0x1.8p23F + 127);
    const V shifted = hn::Add(x, shifter);
    const V r = hn::Sub(x, hn::Sub(shifted, shifter));
    V power = hn::Set(tag, 1.3390863e-3F);  // it meets 2^r at Chebyshev's points
    for (const float c : {9.6760319e-3F, 5.5503571e-2F, 0.24022107F, 0.69314719F, 1.0000001F})
      power = hn::MulAdd(power, r, hn::Set(tag, c));
    const V whole =
        hn::BitCast(tag, hn::ShiftLeft<23>(hn::BitCast(hn::RebindToUnsigned<Tag>(), shifted)));
    return hn::Div(hn::Set(tag, 1), hn::MulAdd(power, whole, hn::Set(tag, 1)));
  }

  // u becomes σ(u), and its slope is returned. With s = 1 / (1 + e^-u), silu u = u s, and
  // tanh u = 2 s(2u) - 1.
  HWY_INLINE static V activate(PerceptronPass::Activation kind, V& u) {
    const V one = hn::Set(tag, 1);
    if (kind == PerceptronPass::Activation::kRelu) {
      const V slope = hn::IfThenElseZero(hn::Gt(u, hn::Zero(tag)), one);
      u = hn::Mul(u, slope);
      return slope;
    }
    if (kind == PerceptronPass::Activation::kSquaredRelu) {
      const V slope = hn::Max(u, hn::Zero(tag));
      u = hn::Mul(hn::Mul(slope, slope), hn::Set(tag, 0.5F));
      return slope;
    }
    if (kind == PerceptronPass::Activation::kTanh) {
      u = hn::MulSub(gate(hn::Mul(u, hn::Set(tag, -2 * std::numbers::log2e_v<float>))),
                     hn::Set(tag, 2), one);
      return hn::NegMulAdd(u, u, one);
    }
    const V s = gate(hn::Mul(u, hn::Set(tag, -std::numbers::log2e_v<float>)));
    u = hn::Mul(u, s);
    return hn::MulAdd(u, hn::Sub(one, s), s);
  }

  // Adds these neurons' share to each point's output.
  HWY_NOINLINE static void forward(const PerceptronPass& pass, Index first, const float* points,
                                   Index count, float* HWY_RESTRICT outputs) {
    const Index width = pass.width;
    const auto kind = pass.activation;
    float* hidden = pass.scratch + first;
    multiply<false>(pass.w + first, width, pass.inputs, points, 1, pass.inputs + 1, count, hidden);
    V a[Vectors];
    for (int v = 0; v < Vectors; ++v) a[v] = hn::LoadU(tag, pass.a + first + v * kLanes);
    for (Index i = 0; i < count; ++i, hidden += width) {
      V sum = hn::Zero(tag);
      for (int v = 0; v < Vectors; ++v) {
        V u = hn::LoadU(tag, hidden + v * kLanes);
        hn::StoreU(activate(kind, u), tag, hidden + PerceptronPass::kChunk * width + v * kLanes);
        hn::StoreU(u, tag, hidden + v * kLanes);
        sum = hn::MulAdd(u, a[v], sum);
      }
      outputs[i] += hn::GetLane(hn::SumOfLanes(tag, sum));
    }
  }

  HWY_NOINLINE static void backward(const PerceptronPass& pass, Index first, const float* points,
                                    Index count, const float* HWY_RESTRICT residuals) {
    const Index width = pass.width;
    float* slopes = pass.scratch + PerceptronPass::kChunk * width + first;
    for (Index i = 0; i < count; ++i) {
      for (int v = 0; v < Vectors; ++v) {
        float* slope = slopes + i * width + v * kLanes;
        hn::StoreU(hn::Mul(hn::LoadU(tag, slope), hn::Set(tag, residuals[i])), tag, slope);
      }
    }
    multiply<true, 1>(pass.scratch + first, width, count, residuals, 1, 0, 1, pass.by_a + first);
    multiply<true>(slopes, width, count, points, pass.inputs + 1, 1, pass.inputs,
                   pass.by_w + first);
  }
};

// Calls body(neurons, first) over the whole width, in the largest groups that fit.
template <class Body>
HWY_INLINE void in_groups(Index width, const Body& body) {
  Index first = 0;
  const auto while_they_fit = [&](auto neurons) HWY_ATTR {
    for (; first + neurons.kCount <= width; first += neurons.kCount) body(neurons, first);
  };
  while_they_fit(Neurons<hn::ScalableTag<float>, 4>());
  while_they_fit(Neurons<hn::ScalableTag<float>, 1>());
  while_they_fit(Neurons<hn::CappedTag<float, 1>, 1>());
}

std::pair<double, double> AddPoints(const PerceptronPass& pass, const float* points, Index all) {
  std::pair<double, double> sums;
  const Index stride = pass.inputs + 1;
  for (Index done = 0; done < all; done += PerceptronPass::kChunk) {
    const Index count = std::min(PerceptronPass::kChunk, all - done);
    const float* chunk = points + done * stride;
    float values[PerceptronPass::kChunk] = {};
    in_groups(pass.width, [&](auto neurons, Index first)
                              HWY_ATTR { neurons.forward(pass, first, chunk, count, values); });
    for (Index i = 0; i < count; ++i) {
      values[i] = pass.factor * values[i] + pass.constant - chunk[i * stride + pass.inputs];
      sums.first += values[i];
      sums.second += square(values[i]);
    }
    in_groups(pass.width, [&](auto neurons, Index first)
                              HWY_ATTR { neurons.backward(pass, first, chunk, count, values); });
  }
  return sums;
}

}  // namespace riskbench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace riskbench {

HWY_EXPORT(AddPoints);

std::pair<double, double> PerceptronPass::add(const float* points, Index count) const {
  return HWY_DYNAMIC_DISPATCH(AddPoints)(*this, points, count);
}

}  // namespace riskbench
#endif
