#include "core/system/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <mutex>

#include "core/error.hpp"
#include "core/lists.hpp"
#include "core/system/host.hpp"
#include "core/system/threads.hpp"
#include "core/value.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace riskbench {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

// This process's environment, less the settings that would bind a child's threads, or give it
// fewer than a study's `fit_threads`.
std::vector<std::string> environment_for_children() {
  std::vector<std::string> kept;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name =
        std::string_view(*entry).substr(0, std::string_view(*entry).find('='));
    if (name != "OMP_THREAD_LIMIT" && !contains(kBindingVariables, name)) kept.emplace_back(*entry);
  }
  return kept;
}

}  // namespace

Channel::~Channel() { close(descriptor_); }

bool Channel::send(const std::string& line) const {
  const std::string text = line + '\n';
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t sent = ::send(descriptor_, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) rest.remove_prefix(sent);
  }
  return true;
}

std::optional<std::string> Channel::receive() {
  std::size_t end = unread_.find('\n');
  while (end == std::string::npos) {
    std::array<char, 4096> block{};
    const ssize_t size = read(descriptor_, block.data(), block.size());
    if (size < 0 && errno == EINTR) continue;
    if (size <= 0) return std::nullopt;
    const std::size_t searched = unread_.size();
    end = unread_.append(block.data(), size).find('\n', searched);
  }
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

Process::Process(const std::vector<std::string>& command, Role role, const fs::path& folder) {
  // One at a time, or another child could inherit these ends before they are marked to close.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    throw Error("cannot start {}: {}", command.at(0), std::strerror(errno));
  }
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  channel_ = std::make_unique<Channel>(ends[0]);
  const Channel theirs(ends[1]);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1],
                                   role == Role::kWorker ? kWorkerSocket : STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  // POSIX has this since 2024. Under its older name it is in glibc, musl, macOS and FreeBSD.
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<std::string> words = command;
  std::vector<std::string> environment = environment_for_children();
  int error = 0;
  on_every_core([&] {
    error = posix_spawnp(&id_, words[0].c_str(), &actions, &attributes, c_strings(words).data(),
                         c_strings(environment).data());
  });
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw Error("cannot start {}: {}", command[0], std::strerror(error));
}

Process::~Process() {
  if (id_ == 0) return;
  kill(-id_, SIGKILL);
  wait();
}

std::string Process::wait() {
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  if (WIFSIGNALED(status)) {
    signal_ = WTERMSIG(status);
    return fmt::format("was killed by signal {} ({})", WTERMSIG(status),
                       strsignal(WTERMSIG(status)));
  }
  return WEXITSTATUS(status) == 0 ? "" : fmt::format("exited with status {}", WEXITSTATUS(status));
}

std::string run_tool(const std::vector<std::string>& command, const fs::path& folder) {
  Process process(command, Process::Role::kTool, folder);
  std::string output;
  while (const auto line = process.channel().receive()) output += *line + '\n';
  if (const std::string fault = process.wait(); !fault.empty()) {
    throw Error("{} {}: {}", command[0], fault, trimmed(output));
  }
  return output;
}

}  // namespace riskbench
