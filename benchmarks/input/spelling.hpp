// When two texts name one category, class or group.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace riskbench {

// As it is, except that a whole number loses its decimals: 7.0 is 7.
std::string plain_spelling(const std::string& text);

// Two texts that differ only in letter case, outer spaces, a last full stop, or how a number is
// written. They may be one thing or two, so only the user can say.
using Lookalikes = std::optional<std::pair<std::string, std::string>>;
// Within one column. There, 1.1 and 1.10 are different codes.
Lookalikes lookalikes(const std::vector<std::string>& texts);
// One of `known`, and one of `others` that is not. Both lists are sorted.
Lookalikes lookalikes(const std::vector<std::string>& known,
                      const std::vector<std::string>& others);

}  // namespace riskbench
