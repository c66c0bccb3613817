#include "benchmarks/output/release_0_1_outputs.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

namespace riskbench {
namespace {

// Gathers the files of a folder that look as they should.
struct Recogniser {
  // Empty unless it is a plain file.
  std::string start_of(const std::string& name) const {
    std::error_code unreachable;
    if (!fs::is_regular_file(fs::symlink_status(folder / name, unreachable))) return "";
    std::string text(std::size_t{1} << 20, '\0');
    std::ifstream file(folder / name, std::ios::binary);
    text.resize(file.read(text.data(), std::ssize(text)).gcount());
    return text;
  }

  bool starts(const std::string& name, std::string_view start) {
    return keep_if(start_of(name).starts_with(start), name);
  }

  bool holds(const std::string& name, std::string_view mark) {
    return keep_if(start_of(name).find(mark) != std::string::npos, name);
  }

  bool keep_if(bool recognised, const std::string& name) {
    if (recognised) found.push_back(name);
    return recognised;
  }

  std::ptrdiff_t lines_in(const std::string& name) const {
    if (start_of(name).empty()) return 0;
    std::ifstream file(folder / name, std::ios::binary);
    return std::count(std::istreambuf_iterator<char>(file), {}, '\n');
  }

  fs::path folder;
  std::vector<std::string> found;
};

// A figure's panels are 850 pixels wide, and a PNG's width is in its bytes 16 to 19.
bool is_whole_panels_wide(const std::string& png) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(png[i]); };
  return png.size() > 19 && (256 * byte(18) + byte(19) + 1) % 850 <= 1;
}

void recognise_report(Recogniser& files) {
  if (!files.holds("manifest.json", "\n \"command\": \"riskbench ")) return;
  files.holds("report.html", " · riskbench</title>");
  files.holds("benchmark.json", "\"executable\": \"riskbench\"");
  files.starts("audit.csv", "place,claim,measurement,verdict\n");
  files.starts("spurious.csv", "m,runs,share,");
  for (const std::string table : {"timings", "complexity"})
    files.starts(table + ".csv", "estimator,work,d,");
  for (const std::string table : {"runs", "summary", "rates", "theory", "efficiency", "comparisons",
                                  "crossings", "warnings", "final", "trace"})
    files.starts(table + ".csv", "d,m,noise_sd,");
  for (const std::string table :
       {"summary", "rates", "efficiency", "final", "timings", "complexity"})
    files.starts(table + ".tex", "% Needs \\usepackage{booktabs}.\n");
  for (const std::string figure :
       {"risk", "exponents", "local_exponents", "recovery", "bias_variance", "cost", "trace",
        "spurious", "time", "memory"}) {
    if (!files.starts(figure + ".gp", fmt::format("# Draws {}.svg, ", figure))) continue;
    files.holds(figure + ".svg", "<desc>Produced by GNUPLOT");
    files.holds(figure + ".pdf", "cairographics.org");
    files.keep_if(is_whole_panels_wide(files.start_of(figure + ".png")), figure + ".png");
  }
}

// Its test points came in blocks of 4096, each with a prediction. The replay of a cell that failed
// ended before those were written.
void recognise_export(Recogniser& files) {
  const auto predictions = files.start_of("predictions.csv").starts_with("prediction\n")
                               ? files.lines_in("predictions.csv") - 1
                               : 0;
  const bool whole =
      predictions > 0 && predictions % 4096 == 0 && files.lines_in("test.csv") == predictions + 1;
  const bool replay = files.folder.filename() == "replay" &&
                      fs::exists(files.folder.parent_path() / "study.sqlite");
  if (!whole && !replay) return;
  for (const char* name : {"train.csv", "test.csv"}) files.starts(name, "x1,x2,");
  for (const char* name : {"teacher.csv", "weights.csv"}) files.starts(name, "a,w1,w2");
  files.keep_if(whole, "predictions.csv");
}

}  // namespace

std::vector<std::string> release_0_1_outputs(const fs::path& folder, Writer writer) {
  Recogniser files{folder};
  (writer == Writer::kReport ? recognise_report : recognise_export)(files);
  return files.found;
}

}  // namespace riskbench
