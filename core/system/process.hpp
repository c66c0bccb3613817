// A child process, and a socket to it.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace riskbench {

namespace fs = std::filesystem;

// Lines of text over a socket, which it closes.
class Channel {
 public:
  explicit Channel(int descriptor) : descriptor_(descriptor) {}
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  int descriptor() const { return descriptor_; }
  // False if the other end has gone.
  bool send(const std::string& line) const;
  // Waits for a line. Empty if the other end has gone.
  std::optional<std::string> receive();
  // Whether a line has come already, which polling the descriptor would not show.
  bool has_line() const { return unread_.find('\n') != std::string::npos; }

 private:
  int descriptor_;
  std::string unread_;
};

// Spawned, never forked, since OpenMP does not survive a fork. It has a process group of its own,
// so that Ctrl-C reaches the parent alone, and it is killed when this object goes.
class Process {
 public:
  // A worker finds its socket here, and its stdout joins stderr.
  static constexpr int kWorkerSocket = 3;

  enum class Role : std::uint8_t { kWorker, kTool };  // a tool's stdout and stderr go to the socket

  // No shell reads the command. Throws Error if it cannot be started.
  Process(const std::vector<std::string>& command, Role role, const fs::path& folder = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  Channel& channel() { return *channel_; }
  // Waits for the end, and says what went wrong, such as "was killed by signal 11 (...)", or "".
  std::string wait();
  // After `wait`, the signal that ended it, or 0.
  int signal() const { return signal_; }
  pid_t id() const { return id_; }

 private:
  pid_t id_ = 0;
  std::unique_ptr<Channel> channel_;
  int signal_ = 0;
};

// Runs a program to its end, and returns what it printed. Throws Error if it fails.
std::string run_tool(const std::vector<std::string>& command, const fs::path& folder = {});

}  // namespace riskbench
