// A private, temporary folder, in which another program can write before its files are checked.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "core/error.hpp"

namespace riskbench {

namespace fs = std::filesystem;

class ScratchFolder {
 public:
  ScratchFolder() {
    std::error_code missing;
    std::string name = (fs::temp_directory_path(missing) / "riskbench-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr)
      throw Error("cannot make the temporary folder {}: {}", name, std::strerror(errno));
    path_ = fs::absolute(name);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  // Nothing can be done about a failure here.
  ~ScratchFolder() {  // NOLINT(bugprone-exception-escape)
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace riskbench
