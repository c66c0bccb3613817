// What Linux tells of a process, and the locks that it holds.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>

#include <cerrno>
#include <csignal>

#include "core/system/host.hpp"
#include "core/system/linux/proc.hpp"
#include "core/system/machine.hpp"

namespace riskbench {

std::string this_program() { return "/proc/self/exe"; }

bool is_suspended(int process) {
  return proc::field(fmt::format("/proc/{}/status", process), "State").starts_with('T');
}

bool is_running(int process) {
  if (kill(process, 0) != 0 && errno == ESRCH) return false;
  return !proc::field(fmt::format("/proc/{}/status", process), "State").starts_with('Z');
}

void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

// These locks belong to the open file, so they last while the process opens and closes it again.
void try_to_lock(int descriptor) {
  struct flock whole{.l_type = F_WRLCK};
  fcntl(descriptor, F_OFD_SETLK, &whole);
}

bool is_locked(int descriptor) {
  struct flock lock{.l_type = F_RDLCK};
  return fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace riskbench
