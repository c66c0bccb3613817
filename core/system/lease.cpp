#include "core/system/lease.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <condition_variable>
#include <cstring>
#include <map>
#include <sstream>

#include "core/error.hpp"
#include "core/system/host.hpp"
#include "core/system/machine.hpp"

namespace riskbench {
namespace {

constexpr std::chrono::seconds kHeartbeatTimeout(30);

fs::path lease_file(const fs::path& name, int generation) {
  return fmt::format("{}.{}", name.string(), generation);
}

std::string host_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

struct Holder {
  enum class State : std::uint8_t { kNone, kEnded, kUnknown, kRunning };
  State state = State::kNone;
  fs::file_time_type touched;
};

// The file is opened, because NFS answers a bare stat from its cache.
Holder holder_of(const fs::path& file) {
  using enum Holder::State;
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return {};
  const bool locked = is_locked(descriptor);
  std::error_code deleted;
  const fs::file_time_type touched = fs::last_write_time(file, deleted);
  std::array<char, 300> text{};
  const bool names_its_holder = read(descriptor, text.data(), text.size() - 1) > 0;
  close(descriptor);
  if (locked) return {kRunning};
  if (deleted) return {};

  int process = 0;
  std::string host;
  std::istringstream(text.data()) >> process >> host;
  const bool gone = names_its_holder && host == host_name() && !is_running(process);
  const bool silent =
      std::chrono::abs(fs::file_time_type::clock::now() - touched) > kHeartbeatTimeout;
  return {gone || silent ? kEnded : kUnknown, touched};
}

// The first generation whose holder has not ended, or that has had none.
std::pair<int, Holder> latest_holder(const fs::path& name) {
  for (int generation = 0;; ++generation) {
    const Holder holder = holder_of(lease_file(name, generation));
    if (holder.state != Holder::State::kEnded) return {generation, holder};
  }
}

// The sleeps grow from 1 ms to a fifth of a second, so that many waiting processes put little load
// on the file system.
void back_off(int count, const Interrupted& interrupted) {
  if (interrupted && interrupted()) throw Stopped();
  std::this_thread::sleep_for(std::chrono::milliseconds(std::min(1 + 4 * count, 200)));
}

}  // namespace

Lease::Lease(fs::path name, int generation, int descriptor)
    : name_(std::move(name)), generation_(generation), descriptor_(descriptor) {
  // Neither has to succeed: without them, others go by the heartbeat.
  try_to_lock(descriptor);
  dprintf(descriptor, "%d %s\n", getpid(), host_name().c_str());
  fsync(descriptor);
  heartbeat_ = std::jthread([descriptor](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    while (
        !never.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); }))
      futimens(descriptor, nullptr);
  });
}

// It is closed first, because NFS leaves a stand-in for a file that is deleted while it is open.
Lease::~Lease() {  // NOLINT(bugprone-exception-escape): only for want of memory
  heartbeat_ = {};
  close(descriptor_);
  for (int generation = 0; generation <= generation_; ++generation)
    unlink(lease_file(name_, generation).c_str());
}

std::unique_ptr<Lease> Lease::try_take(const fs::path& name) {
  const auto [generation, holder] = latest_holder(name);
  if (holder.state != Holder::State::kNone) return nullptr;
  const fs::path file = lease_file(name, generation);
  const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0 && errno == EEXIST) return nullptr;
  if (descriptor < 0)
    throw InputError("cannot write in {}: {}", name.parent_path().string(), std::strerror(errno));
  if (generation == 0 || latest_holder(name).first == generation)
    return std::make_unique<Lease>(name, generation, descriptor);
  close(descriptor);  // the earlier files went meanwhile, so the lease has begun again from 0
  unlink(file.c_str());
  return nullptr;
}

std::unique_ptr<Lease> Lease::wait_for(const fs::path& name, const Interrupted& interrupted) {
  for (int attempts = 0;; back_off(attempts++, interrupted)) {
    if (auto lease = try_take(name)) return lease;
  }
}

bool Lease::any_held(const std::vector<fs::path>& names, const Interrupted& interrupted) {
  std::map<fs::path, fs::file_time_type> first_seen;
  for (int attempts = 0;; back_off(attempts++, interrupted)) {
    bool unknown = false;
    for (const fs::path& name : names) {
      const auto [state, touched] = latest_holder(name).second;
      if (state == Holder::State::kNone) continue;
      if (state == Holder::State::kRunning ||
          first_seen.emplace(name, touched).first->second != touched)
        return true;
      unknown = true;
    }
    if (!unknown) return false;
  }
}

}  // namespace riskbench
