#include "benchmarks/run/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "benchmarks/io/units.hpp"

namespace riskbench {

Progress::Progress(Index done, Index cells, double work, bool quiet,
                   std::function<void(const std::string&)> show)
    : done_(done),
      cells_(cells),
      work_(work),
      quiet_(quiet),
      show_(std::move(show)),
      terminal_(!quiet && !show_ && isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (show_ && drawn_at_ > 0) show_("");
  if (terminal_) std::fputs("\r\033[K", stderr);
}

void Progress::finish_cell(double work, bool failed) {
  ++done_;
  work_done_ += work;
  failed_ += failed ? 1 : 0;
}

bool Progress::is_due() const {
  return !quiet_ && seconds() >= drawn_at_ + (terminal_ ? 0.1 : show_ ? 0.5 : 5 + 0.1 * drawn_at_);
}

void Progress::tick(const std::string& activity) {
  if (!is_due()) return;
  const double now = drawn_at_ = seconds();
  double share = work_ > 0 ? std::min(work_done_ / work_, 1.0) : 0;
  if (left_) share = now / (now + std::max(*left_, 0.0));
  std::string text = fmt::format("{}/{} cells", done_, cells_);
  if (failed_ > 0) text += fmt::format(", {} failed", failed_);
  if (share > 0)
    text += fmt::format(", about {} left", duration_text(std::max(now * (1 - share) / share, 1.0)));
  if (!activity.empty()) text += "; " + activity;
  if (show_) {
    show_(text);
  } else if (terminal_) {
    // Wrapping is off while it is drawn, so that a narrow terminal cuts the line short.
    fmt::print(stderr, "\r\033[?7l[{:<24}] {}\033[K\033[?7h",
               std::string(static_cast<std::size_t>(24 * share), '#'), text);
  } else {
    fmt::print(stderr, "{}\n", text);
  }
}

}  // namespace riskbench
