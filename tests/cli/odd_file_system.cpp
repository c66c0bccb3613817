// With LD_PRELOAD, makes every file system behave as some clusters' do. $FILE_SYSTEM says how:
//   local-locks  every lock is granted and none is seen, as between machines under localflock
//   no-mmap      no file can be mapped for sharing
// $HOST is the machine's name, if it is set.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>

#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

bool behaves_as(std::string_view way) {
  const char* asked = std::getenv("FILE_SYSTEM");
  return asked != nullptr && asked == way;
}

template <class Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" {

int fcntl64(int descriptor, int command, ...) {
  va_list rest;
  va_start(rest, command);
  void* argument = va_arg(rest, void*);
  va_end(rest);
  const bool asks = command == F_GETLK || command == F_OFD_GETLK;
  const bool locks = command == F_SETLK || command == F_SETLKW || command == F_OFD_SETLK ||
                     command == F_OFD_SETLKW;
  if (!behaves_as("local-locks") || (!asks && !locks))
    return real<int(int, int, ...)>("fcntl64")(descriptor, command, argument);
  if (asks) static_cast<struct flock*>(argument)->l_type = F_UNLCK;
  return 0;
}
int fcntl(int descriptor, int command, ...) __attribute__((alias("fcntl64")));

void* mmap64(void* address, size_t size, int protection, int flags, int descriptor,
             off64_t offset) noexcept {
  if (!behaves_as("no-mmap") || descriptor < 0 || (flags & MAP_SHARED) == 0)
    return real<decltype(mmap64)>("mmap64")(address, size, protection, flags, descriptor, offset);
  errno = ENODEV;
  return MAP_FAILED;
}

int gethostname(char* name, size_t size) noexcept {
  const char* host = std::getenv("HOST");
  if (host == nullptr) return real<int(char*, size_t)>("gethostname")(name, size);
  std::snprintf(name, size, "%s", host);
  return 0;
}

}  // extern "C"
