// A right that one process at a time holds, among machines that share a folder.
//
// Some file systems keep each lock to the machine that took it. So a lease is taken by creating a
// file, which is atomic on all of them, and a missing lock never proves that its holder has ended.
// The holder writes its host and process in the file, locks it, and touches it every second. It has
// ended if it has no lock, and either its process is gone from this host or its file has not been
// touched for 30 seconds.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <thread>
#include <vector>

namespace riskbench {

namespace fs = std::filesystem;

// Asked several times a second during a wait, which throws Stopped once it says so. May be empty.
using Interrupted = std::function<bool()>;

class Lease {
 public:
  // Null if another has it, or may have. Throws InputError if the folder cannot be written in.
  static std::unique_ptr<Lease> try_take(const fs::path& name);
  static std::unique_ptr<Lease> wait_for(const fs::path& name, const Interrupted& interrupted);
  // Where no lock shows, this waits until a file is touched, or has been left for too long.
  static bool any_held(const std::vector<fs::path>& names, const Interrupted& interrupted);

  Lease(fs::path name, int generation, int descriptor);
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease();

 private:
  // Its files are NAME.0, NAME.1, and so on. A holder that has ended is succeeded by creating the
  // next, so that only one of several successors wins.
  fs::path name_;
  int generation_;
  int descriptor_;
  std::jthread heartbeat_;
};

}  // namespace riskbench
