// Whole files, in and out.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace riskbench {

namespace fs = std::filesystem;

// Throws InputError if the file cannot be read, or is longer than `most_bytes`.
std::string read_file(const fs::path& path, std::uintmax_t most_bytes);

// The stable_hash of its bytes, in hexadecimal, or "" if it is no file that can be read.
std::string file_hash(const fs::path& path);

// Replaces the file in one step, so that no reader ever sees half of it.
void write_file(const fs::path& path, std::string_view content);
void write_copy(const fs::path& path, const fs::path& source);

// Throws InputError if it cannot be made.
void make_folder(const fs::path& path);

// The templates and stock studies, by file name. The build compiles them into the program.
const std::map<std::string, std::string_view>& embedded_files();

// The text as one word of a POSIX shell command.
std::string shell_word(const std::string& text);
// The same for a path, which must not look like a flag either.
std::string shell_path(const fs::path& path);

}  // namespace riskbench
