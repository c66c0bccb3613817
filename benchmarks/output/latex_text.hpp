// Any text as LaTeX that plain pdflatex, with no packages, sets as that text.
#pragma once

#include <string>

namespace riskbench {

// A character that its fonts lack is spelt out, as in [U+6838].
std::string latex_text(const std::string& text);

}  // namespace riskbench
