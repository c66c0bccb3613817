// Elementwise functions on the widest vectors that the CPU has. A NaN stays a NaN.
#pragma once

#include <span>
#include <string>

#include "core/matrix.hpp"

namespace riskbench::simd {

// Each overwrites its argument.
void exp(ArrayRef values);  // 0 below -700
void sqrt(ArrayRef values);
void cos(ArrayRef values);
void acos(ArrayRef values);
void tanh(std::span<float> values);

// From an even number of independent values uniform on (0, 1], independent standard normal ones.
void box_muller(std::span<float> values);

// From <x, z> and |x|²|z|²: the cosine, and |x||z|. A cosine within `snap` of ±1 becomes ±1, and
// that with a zero vector is 0.
void cosines(ArrayRef inner, ArrayRef lengths, double snap);

// From t = cos φ in [-1, 1]: κ0 = 1 - φ/π, and κ1 = (sin φ + (π - φ) t)/π, which overwrites t.
void arc_cosine(ArrayRef t, ArrayRef kappa0);

// The instruction set in use, such as "AVX2".
std::string target();

}  // namespace riskbench::simd
