// Which cells are left to run, and in what order.
#pragma once

#include <deque>

#include "benchmarks/harness/store.hpp"

namespace riskbench {

// One part in `count` of a study's cells, from 1.
struct Shard {
  Index index = 1;
  Index count = 1;

  // From and to "I/N".
  static Shard parse(const std::string& text);
  std::string text() const;
};

// The replicates of one series at one n that are still to run.
struct Batch {
  std::size_t series;
  Index n;
  Cost cost;  // of each cell, with its data and its worker
  std::deque<Index> replicates;
  Index dealt = 0;  // the cells before its replicate 0, in the order in which shards are dealt
};

struct Agenda {
  std::deque<Batch> batches;  // the longest first, so that none is left to run alone at the end
  Index cells = 0;            // in this shard
  Index done = 0;
  double seconds = 0;     // a rough total for the rest, on one worker
  Index floor_cells = 0;  // those of the measured floor are counted apart
  Index floor_done = 0;
};

// Cells that two series share are listed once. A cell that failed counts as done, unless `retry`.
// Throws InputError if an estimator refuses one of its sizes.
Agenda make_agenda(const Plan& plan, const std::vector<SeriesResults>& stored,
                   const Registry& registry, Shard shard, bool retry);

// Throws InputError if a cell is too large to run, in `memory` bytes or at all. `memory` is the
// share of each of `sharing` tasks.
void check_fits(const Plan& plan, const Agenda& agenda, double memory, int sharing = 1);

// The most memory that the cells would take on this many workers.
double peak_bytes(const Agenda& agenda, std::size_t workers, double memory);

}  // namespace riskbench
