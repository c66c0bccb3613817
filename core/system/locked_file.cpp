#include "core/system/locked_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/error.hpp"

namespace riskbench {

LockedFile::LockedFile(std::filesystem::path path, Lock lock) : path_(std::move(path)) {
  const bool shared = lock == Lock::kShared;
  descriptor_ =
      open(path_.c_str(), O_CLOEXEC | (shared ? O_RDONLY : O_RDWR | O_CREAT | O_APPEND), 0666);
  if (descriptor_ < 0)
    throw InputError("cannot write in {}: {}", path_.parent_path().string(), std::strerror(errno));
  struct flock whole{.l_type = static_cast<short>(shared ? F_RDLCK : F_WRLCK)};
  if (TEMP_FAILURE_RETRY(lock == Lock::kIfFree ? flock(descriptor_, LOCK_EX | LOCK_NB)
                                               : fcntl(descriptor_, F_OFD_SETLKW, &whole)) == 0)
    return;
  const int cause = errno;
  close(std::exchange(descriptor_, -1));
  if (lock != Lock::kIfFree || cause != EWOULDBLOCK)
    throw InputError("cannot lock {}: {}", path_.string(), std::strerror(cause));
}

LockedFile::~LockedFile() { close(descriptor_); }

void LockedFile::append(const std::string& text) const {
  if (dprintf(descriptor_, "%s", text.c_str()) >= 0 && fdatasync(descriptor_) == 0) return;
  throw Error("cannot write {}: {}. Every cell stored so far is safe", path_.string(),
              std::strerror(errno));
}

bool LockedFile::is_locked(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  struct flock lock{.l_type = F_RDLCK};
  const bool locked = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  close(descriptor);
  return locked;
}

}  // namespace riskbench
