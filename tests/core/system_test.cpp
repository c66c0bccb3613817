// What the machine and its BLAS are taken to be.
#include <unistd.h>

#include <cstdint>
#include <fstream>

#include "core/lapack.hpp"
#include "core/system/host.hpp"
#include "core/system/machine.hpp"
#include "tests/support.hpp"

extern "C" {
void* blas_memory_alloc(int);
void blas_memory_free(void*);
}

namespace riskbench {
namespace {

// Buffers that are mapped one after another lie side by side, unless something comes between.
TEST(Blas, HasTheBuffersAndThreadsThatTheBuildAssumes) {
  std::vector<void*> buffers(8);
  for (void*& buffer : buffers) buffer = blas_memory_alloc(0);
  std::ranges::sort(buffers);
  std::uintptr_t gap = UINTPTR_MAX;
  for (std::size_t i = 1; i < buffers.size(); ++i) {
    gap = std::min(gap, reinterpret_cast<std::uintptr_t>(buffers[i]) -
                            reinterpret_cast<std::uintptr_t>(buffers[i - 1]));
  }
  for (void* buffer : buffers) blas_memory_free(buffer);
  EXPECT_EQ(gap >> 20, RISKBENCH_BLAS_BUFFER_MIB);
  EXPECT_THAT(blas_description(), HasSubstr(fmt::format("MAX_THREADS={}", RISKBENCH_BLAS_THREADS)));
}

TEST(Platform, KnowsItsProgramItsProcessorAndItsMemory) {
  EXPECT_EQ(fs::canonical(this_program()).filename(), "unit-tests");
  EXPECT_NE(cpu_name(), "");
  EXPECT_GT(current_memory(), 1e6);
  EXPECT_LE(available_memory(), real(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)));
  EXPECT_TRUE(is_running(getpid()));
  EXPECT_FALSE(is_suspended(getpid()));
}

#ifndef RISKBENCH_POSIX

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

TEST(Platform, NamesAnArmProcessorByItsNumbers) {
  const fs::path root =
      fake_root("arm", {{"proc/cpuinfo",
                         "processor\t: 0\nBogoMIPS\t: 243.75\nCPU implementer\t: 0x41\n"
                         "CPU architecture: 8\nCPU variant\t: 0x3\nCPU part\t: 0xd0c\n"}});
  EXPECT_EQ(processor_name(root), "Arm, implementer 0x41, part 0xd0c");
  fs::remove_all(root);
}

#endif

}  // namespace
}  // namespace riskbench
