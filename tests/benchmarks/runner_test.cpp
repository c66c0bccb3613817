#include "benchmarks/run/runner.hpp"
#include "benchmarks/run/time_left.hpp"
#include "benchmarks/study/planner.hpp"
#include "tests/support.hpp"

namespace riskbench {
namespace {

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

// Six slots, of which the last five share a GPU. It notes the most that they would hold of it.
class GpuRecorder final : public Workers {
 public:
  explicit GpuRecorder(double free_bytes) : free_bytes_(free_bytes) {}

  std::vector<Slot> slots() const override { return std::vector(6, Slot{"", 1e12}); }
  std::map<std::size_t, Gpu> gpus() const override {
    std::map<std::size_t, Gpu> all;
    for (std::size_t slot = 1; slot < 6; ++slot) all[slot] = {"Test card", "one", free_bytes_};
    return all;
  }
  void start(std::size_t slot, const Cell& cell, double) override {
    running_[slot] = configure(cell.setup, registry()).estimator->cost(cell.n, 10).gpu_bytes;
    if (running_[slot] > 0) users.insert(slot);
    double bytes = real(users.size()) * kGpuBytesOfAProcess;
    for (const auto& [other, held] : running_) bytes += held;
    most_bytes = std::max(most_bytes, bytes);
    most_running = std::max(most_running, running_.size());
    ++started;
  }
  std::vector<Finished> wait(std::chrono::milliseconds) override {
    return {{running_.extract(std::prev(running_.end())).key(), {}}};
  }

  std::set<std::size_t> users;
  double most_bytes = 0;
  std::size_t most_running = 0;
  int started = 0;

 private:
  double free_bytes_;
  std::map<std::size_t, double> running_;
};

// At n = 2²⁰ the preconditioner's factor alone takes 16 GB.
TEST(Runner, SharesAGpuWithinItsMemoryOrRefusesBeforeAnyCell) {
  const Plan plan =
      make_plan(parse_study("n = [2048, 1048576]\nreplicates = 4\nmeasured_floor = 0\n"
                            "[[estimator]]\nname = 'krr'\ndevice = 'cuda'\n"
                            "[[estimator]]\nname = 'knn'",
                            "s.toml"),
                registry());
  const fs::path out = fs::path(testing::TempDir()) / "riskbench-gpu-runner";
  fs::remove_all(out);
  GpuRecorder small(16e9);
  EXPECT_THAT(error_of([&] { run_plan(plan, registry(), small, {.out = out, .quiet = true}); }),
              AllOf(HasSubstr("at n = 1048576"), HasSubstr("Test card"), HasSubstr("Lower n")));
  EXPECT_EQ(small.started, 0);
  EXPECT_FALSE(fs::exists(out));
  for (const auto& [free_bytes, together] : {std::pair(24e9, 1), {80e9, 2}}) {
    GpuRecorder workers(free_bytes);
    run_plan(plan, registry(), workers, {.out = out, .quiet = true});
    EXPECT_EQ(workers.started, 16);
    EXPECT_EQ(workers.most_running, 6);
    EXPECT_EQ(workers.users, (std::set<std::size_t>{1, 2}));
    EXPECT_LT(workers.most_bytes, free_bytes);
    EXPECT_GT(workers.most_bytes, together * 16e9);
    fs::remove_all(out);
  }
}

}  // namespace
}  // namespace riskbench
