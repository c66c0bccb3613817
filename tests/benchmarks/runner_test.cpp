#include <fstream>

#include "benchmarks/run/runner.hpp"
#include "benchmarks/run/time_left.hpp"
#include "benchmarks/study/planner.hpp"
#include "core/system/machine.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

fs::path fake_root(const std::string& name, const std::map<std::string, std::string>& files) {
  fs::path root = fs::path(testing::TempDir()) / ("riskbench-" + name);
  for (const auto& [path, content] : files) {
    fs::create_directories((root / path).parent_path());
    std::ofstream(root / path) << content;
  }
  return root;
}

TEST(Platform, RespectsTheLimitsOfAnyEnclosingControlGroup) {
  const fs::path unified = fake_root("v2", {{"proc/self/cgroup", "0::/job/step\n"},
                                            {"proc/meminfo", "MemAvailable: 8000000 kB\n"},
                                            {"sys/fs/cgroup/job/cpu.max", "100000 100000\n"},
                                            {"sys/fs/cgroup/job/memory.max", "5000000\n"},
                                            {"sys/fs/cgroup/job/step/cpu.max", "max 100000\n"},
                                            {"sys/fs/cgroup/job/step/memory.max", "max\n"}});
  const fs::path separate =
      fake_root("v1", {{"proc/self/cgroup", "4:cpu,cpuacct:/\n3:memory:/\n"},
                       {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n"},
                       {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"},
                       {"sys/fs/cgroup/memory/memory.limit_in_bytes", "5000000\n"}});
  for (const fs::path& root : {unified, separate}) {
    EXPECT_EQ(available_cores(root), 1);
    EXPECT_EQ(available_memory(root), 5e6);
    fs::remove_all(root);
  }
}

// Of 9 MB, the soft limit allows 8. The group holds 5, of which 2 are files that it can give up.
TEST(Platform, CountsTheSoftLimitAndTheMemoryInUse) {
  const fs::path unified =
      fake_root("high", {{"proc/self/cgroup", "0::/job\n"},
                         {"sys/fs/cgroup/job/memory.max", "9000000\n"},
                         {"sys/fs/cgroup/job/memory.high", "8000000\n"},
                         {"sys/fs/cgroup/job/memory.current", "5000000\n"},
                         {"sys/fs/cgroup/job/memory.stat",
                          "anon 3000000\ninactive_file 1500000\nactive_file 500000\n"}});
  const fs::path separate = fake_root(
      "used", {{"proc/self/cgroup", "3:memory:/\n"},
               {"sys/fs/cgroup/memory/memory.limit_in_bytes", "8000000\n"},
               {"sys/fs/cgroup/memory/memory.usage_in_bytes", "5000000\n"},
               {"sys/fs/cgroup/memory/memory.stat",
                "active_file 7\ntotal_inactive_file 1500000\ntotal_active_file 500000\n"}});
  for (const fs::path& root : {unified, separate}) {
    EXPECT_EQ(available_memory(root), 5e6);
    fs::remove_all(root);
  }
}

// Finishes one cell at each wait, and notes what ran side by side.
class Recorder final : public Workers {
 public:
  std::vector<Slot> slots() const override { return std::vector(3, Slot{"", 1e12}); }
  void start(std::size_t slot, const Cell& cell, double) override {
    running_[slot] = cell.n;
    order.push_back(cell.n);
    most_big = std::max(
        most_big,
        std::ranges::count(running_, 8000, &std::map<std::size_t, Index>::value_type::second));
    most = std::max(most, running_.size());
  }
  std::vector<Finished> wait(std::chrono::milliseconds) override {
    return {{running_.extract(std::prev(running_.end())).key(), {}}};
  }

  std::vector<Index> order;
  std::ptrdiff_t most_big = 0;
  std::size_t most = 0;

 private:
  std::map<std::size_t, Index> running_;
};

// One matrix at n = 8000 takes 512 MB.
TEST(Runner, LearnsTheTimeLeftFromLikeCells) {
  TimeLeft left({{0, 10, {0, 1}, {0, 1, 2}},
                 {0, 20, {0, 4}, {0}},
                 {1, 10, {0, 100}, {0, 1}},
                 {2, 10, {0, 101}, {0}}});
  EXPECT_FALSE(left.seconds());
  left.finish(0, 10, 3);
  left.finish(1, 10, 1);
  // Two more of 3 s; one of 4 at its series' threefold; one of 1 s; and one of 101 at 4 s for 101.
  EXPECT_DOUBLE_EQ(left.seconds().value_or(0), 2 * 3 + 4 * 3 + 1 + 4);
}

TEST(Runner, StartsTheLongestFirstAndKeepsWithinItsMemory) {
  const Plan plan = make_plan(
      parse_study(
          "n = [100, 8000]\nreplicates = 4\nmeasured_floor = 0\n[[estimator]]\nname = 'krr'",
          "s.toml"),
      registry());
  for (const auto& [memory, together] : {std::pair(0.9e9, 1), {1.3e9, 2}}) {
    const fs::path out = fs::path(testing::TempDir()) / "riskbench-runner";
    fs::remove_all(out);
    Recorder workers;
    run_plan(plan, registry(), workers, {.out = out, .memory = memory, .quiet = true});
    EXPECT_EQ(workers.order.size(), 8);
    EXPECT_EQ(workers.order[0], 8000);
    EXPECT_EQ(workers.most_big, together);
    EXPECT_EQ(workers.most, 3);
    fs::remove_all(out);
  }
}

}  // namespace
}  // namespace riskbench
