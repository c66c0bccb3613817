// What to do about a key that is unknown where it stands, but known somewhere else.
#pragma once

#include "benchmarks/study/study.hpp"

namespace riskbench {

// The keys above a study's first section.
std::vector<std::string> top_keys();

// A whole message, or empty if the key belongs nowhere else.
std::string other_section_of(const std::string& key, const Study& study, const Section& here);

}  // namespace riskbench
