#include "core/system/durable.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/error.hpp"

namespace riskbench {

void append_durably(const std::filesystem::path& path, const std::string& text) {
  do {
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    const bool written = file >= 0 && dprintf(file, "%s", text.c_str()) >= 0 && fsync(file) == 0;
    const int cause = errno;
    close(file);
    if (!written && cause != ESTALE) {
      throw Error("cannot write {}: {}. Every cell stored so far is safe", path.string(),
                  std::strerror(cause));
    }
  } while (!std::ifstream(path) && errno == ENOENT);
}

}  // namespace riskbench
