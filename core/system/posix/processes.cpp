// What POSIX tells of a process, and the locks that it holds.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <thread>

#include "core/system/host.hpp"
#include "core/system/machine.hpp"

namespace riskbench {
namespace {

// The loader knows the file that holds this code, by the name that started it. A name with no
// folder was found on the PATH.
fs::path find_this_program() {
  Dl_info loaded{};
  dladdr(reinterpret_cast<void*>(&find_this_program), &loaded);
  const fs::path name = loaded.dli_fname;
  const char* path = std::getenv("PATH");
  std::istringstream folders(path == nullptr || name.has_parent_path() ? "" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = folder / name;
    if (access(file.c_str(), X_OK) == 0 && !fs::is_directory(file)) return fs::absolute(file);
  }
  return fs::absolute(name);
}

struct flock whole_file(short type) {
  struct flock lock{};
  lock.l_type = type;
  return lock;
}

}  // namespace

std::string this_program() {
  static const fs::path kProgram = find_this_program();
  return kProgram;
}

// It is known of a child alone.
bool is_suspended(int process) {
  siginfo_t state{};
  return waitid(P_PID, process, &state, WSTOPPED | WNOHANG | WNOWAIT) == 0 &&
         state.si_code == CLD_STOPPED;
}

// A process that has ended still counts, until its parent has waited for it.
bool is_running(int process) { return kill(process, 0) == 0 || errno != ESRCH; }

// An orphan is given a new parent.
void die_with_parent() {
  std::thread([parent = getppid()] {
    while (getppid() == parent) std::this_thread::sleep_for(std::chrono::milliseconds(100));
    kill(getpid(), SIGKILL);
  }).detach();
}

// These locks belong to the process. It does not see its own, and loses them when it closes any
// descriptor of the file.
void try_to_lock(int descriptor) {
  struct flock lock = whole_file(F_WRLCK);
  fcntl(descriptor, F_SETLK, &lock);
}

bool is_locked(int descriptor) {
  struct flock lock = whole_file(F_RDLCK);
  return fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace riskbench
