// An open file, locked until this object or its process ends, however that happens.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/lists.hpp"

namespace riskbench {

class LockedFile {
 public:
  // The first two wait for fcntl's lock, which cluster file systems carry between machines. The
  // last tries once for flock's, and is_held() tells. All but kShared make the file.
  enum class Lock : std::uint8_t { kExclusive, kShared, kIfFree };

  explicit LockedFile(std::filesystem::path path, Lock lock = Lock::kExclusive);
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile();

  const std::filesystem::path& path() const { return path_; }
  bool is_held() const { return descriptor_ >= 0; }
  // The text is on the disk when this returns.
  void append(const std::string& text) const;

  // Whether some object, in any process, holds its kExclusive lock.
  static bool is_locked(const std::filesystem::path& path);

 private:
  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace riskbench
