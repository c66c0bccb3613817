// Elementwise functions on the widest vectors that the CPU has. A NaN stays a NaN.
#pragma once

#include <span>
#include <string>

#include "core/matrix.hpp"

namespace riskbench::simd {

// Each overwrites its argument.
void exp(ArrayRef values);
void sqrt(ArrayRef values);
void cos(ArrayRef values);
void acos(ArrayRef values);
void tanh(std::span<float> values);

// From t = cos φ in [-1, 1]: κ0 = 1 - φ/π, and κ1 = (sin φ + (π - φ) t)/π, which overwrites t.
void arc_cosine(ArrayRef t, ArrayRef kappa0);

// The instruction set in use, such as "AVX2".
std::string target();

}  // namespace riskbench::simd
