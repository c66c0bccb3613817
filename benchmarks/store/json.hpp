// The JSON forms of what is sent to workers and kept in the store.
#pragma once

#include <string>
#include <string_view>

#include "benchmarks/study/plan.hpp"

namespace riskbench {

// Both exist for Cell, Result, Plan and Values. The text is one line. A field that the text lacks
// takes its default, so that fields can be added without a new version of the store.
template <class T>
std::string to_json_text(const T& value);
template <class T>
T from_json_text(std::string_view text);

}  // namespace riskbench
