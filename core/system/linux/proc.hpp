// Reads the files in which Linux describes the machine, a process and its control groups.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace riskbench::proc {

namespace fs = std::filesystem;

// What follows the colon on the first line that starts with `key`, or "".
std::string field(const fs::path& file, std::string_view key);

// A word of a control group's file. "max", -1 and a missing file all mean no limit.
double limit_in(const fs::path& file, int position = 0);

// The folders whose limits bind this process: its own control group and those above it, in the
// unified hierarchy and in the controller's own.
std::vector<fs::path> control_groups(const fs::path& root, const std::string& controller);

}  // namespace riskbench::proc
