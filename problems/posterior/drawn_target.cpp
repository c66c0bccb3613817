#include "problems/posterior/drawn_target.hpp"

#include <algorithm>
#include <cmath>

#include "problems/ensemble.hpp"

namespace riskbench {
namespace {

double to_uniform(double z) {
  return std::min(std::erfc(-z / std::sqrt(2.0)) / 2, 1 - kEpsilon / 2);
}

}  // namespace

// Which draws a target made.
struct DrawnTarget::Layout {
  struct Slot {
    Index kind;
    Index place;  // among the normals, or the whole numbers
  };
  std::map<std::uint64_t, std::vector<Slot>> streams;
  std::vector<Index> bounds;
  std::vector<Index> uniforms;  // the places of those normals that stand for one
  std::vector<Frame> frames;
  Index reads = 0;
};

// Hands out the draws of a layout. While it has a `fresh` stream, it adds those that are missing.
class DrawnTarget::Tape final : public DrawSource {
 public:
  explicit Tape(Random fresh)
      : grown(std::make_shared<Layout>()), layout_(grown), fresh_(std::move(fresh)) {}
  Tape(std::shared_ptr<const Layout> layout, const Draws& draws)
      : normals(draws.normals.data(), draws.normals.data() + draws.normals.size()),
        integers(draws.integers),
        layout_(std::move(layout)) {}

  double draw(std::uint64_t stream, std::size_t position, Index kind) override {
    if (fresh_ && position == grown->streams[stream].size())
      grown->streams[stream].push_back(added(kind, *fresh_));
    const auto slots = layout_->streams.find(stream);
    if (closed_ || slots == layout_->streams.end() || position >= slots->second.size() ||
        slots->second[position].kind != kind)
      throw Error(
          "the target must make its draws when it is made, and the same ones from the same "
          "numbers");
    ++reads_;
    const Index place = slots->second[position].place;
    return kind > 0          ? real(integers[place])
           : kind == kNormal ? normals[place]
                             : to_uniform(normals[place]);
  }

  void made_orthonormal(Index rows, Index d) override {
    const Frame frame{std::ssize(normals) - rows * d, rows, d};
    if (fresh_ && frame.tilt() > 0) grown->frames.push_back(frame);
  }

  // Returns how many it has handed out.
  Index close() {
    closed_ = true;
    fresh_.reset();
    return reads_;
  }

  std::vector<double> normals;
  std::vector<Index> integers;
  std::shared_ptr<Layout> grown;

 private:
  Layout::Slot added(Index kind, Random& fresh) {
    require_few_draws(std::ssize(normals) + std::ssize(integers) + 1);
    if (kind > 0) {
      grown->bounds.push_back(kind);
      integers.push_back(fresh.below(kind));
      return {kind, std::ssize(integers) - 1};
    }
    if (kind == kUniform) grown->uniforms.push_back(std::ssize(normals));
    normals.push_back(fresh.normal());
    return {kind, std::ssize(normals) - 1};
  }

  std::shared_ptr<const Layout> layout_;
  std::optional<Random> fresh_;
  Index reads_ = 0;
  bool closed_ = false;
};

void DrawnTarget::require_few_draws(Index draws) {
  if (draws > kMostDraws)
    throw InputError(
        "the target is drawn from over {} random numbers, the limit for the Bayes floor",
        kMostDraws);
}

DrawnTarget::DrawnTarget(const Replicate& replicate, bool moved, Random random)
    : replicate_(replicate), moved_(moved), seed_(random.stream("held").seed()) {
  Random frame_random = random.stream("frames");
  const auto tape = std::make_shared<Tape>(std::move(random));
  made_with(Random(seed_, tape));
  tape->grown->reads = tape->close();
  layout_ = tape->grown;
  draws_ = {Array::Map(tape->normals.data(), std::ssize(tape->normals)), tape->integers};
  // A draw that was read twice may serve for more than a frame.
  if (layout_->reads > std::ssize(tape->normals) + std::ssize(tape->integers))
    tape->grown->frames.clear();
  for (const Frame& frame : frames()) frame.redraw(draws_.normals, frame_random);
}

const std::vector<Frame>& DrawnTarget::frames() const { return layout_->frames; }

const std::vector<Index>& DrawnTarget::bounds() const { return layout_->bounds; }

Target DrawnTarget::made_with(Random random) const {
  if (!moved_) return replicate_.another_target(std::move(random));
  const Index d = replicate_.problem().d;
  const Matrix symmetry = moved_points(Matrix::Identity(d, d), replicate_.inputs().law, random);
  return {[&fixed = replicate_.target().function, symmetry](const Matrix& x) {
    return fixed(x * symmetry);
  }};
}

Target DrawnTarget::from(const Draws& draws, std::uint64_t seed) const {
  const auto tape = std::make_shared<Tape>(layout_, draws);
  Target target = made_with(Random(seed, tape));
  if (tape->close() != layout_->reads) throw Error("the target made fewer draws than before");
  return target;
}

Array DrawnTarget::gradient(const Target& target, const Draws& draws, const Matrix& x,
                            const Vector& weights) const {
  Vector drawn = draws.normals;
  for (const Index place : layout_->uniforms) drawn(place) = to_uniform(drawn(place));
  Array slopes = target.gradient(x, weights, drawn);
  if (slopes.size() != drawn.size())
    throw InputError(
        "the target's gradient has {} entries, but it drew {} normal or uniform numbers",
        slopes.size(), drawn.size());
  for (const Index place : layout_->uniforms)
    slopes(place) *= std::exp(-square(draws.normals(place)) / 2) / std::sqrt(2 * kPi);
  return slopes;
}

bool DrawnTarget::holds_some_fixed(const Matrix& x) const {
  const Vector own = from(draws_).function(x);
  try {
    for (std::uint64_t other = 1; other <= 4; ++other) {
      if (!from(draws_, seed_ + other).function(x).isApprox(own, 1e-9)) return true;
    }
    return false;
  } catch (const Error&) {
    return true;  // that randomness decides which draws are made
  }
}

}  // namespace riskbench
