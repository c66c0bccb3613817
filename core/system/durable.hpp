// Writes that survive a crash or a power cut.
#pragma once

#include <filesystem>
#include <string>

namespace riskbench {

// Adds the text to the file, which it makes if need be. On return, the text is on the disk, and was
// so while the file still had this name: whoever renames the file before reading it misses nothing.
void append_durably(const std::filesystem::path& path, const std::string& text);

}  // namespace riskbench
