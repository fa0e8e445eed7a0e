// Sorts the shapes of a run into those that a database has already and those to measure.
#pragma once

#include <deque>
#include <map>

#include "tune/schedule/shard.h"
#include "tune/search/shape_tuner.h"

namespace shapetune::impl::tuning {

struct Worklist {
  std::vector<TuneResult> results;             // one for each shape; final for those that need no work
  std::deque<Task> tasks;                      // in the order to do them
  std::map<std::size_t, std::size_t> repeats;  // rows that are an earlier row's Problem under another name
};

/// `refreshing` asks for the stale entries, rather than the missing ones and those searched less deeply.
/// `gpu` is asked only for the current Provenance.
Worklist make_worklist(const std::vector<Shape>& shapes, bool refreshing, const Database& database,
                       const Shard& shard, const TuneOptions& options, RemoteGpu& gpu);

/// The shapes whose names match one of the comma-separated shell patterns; all if there are none.
std::vector<Shape> matching(std::vector<Shape> shapes, const std::string& patterns);
/// The same, but throws Error (invalid_argument) if there are patterns and nothing matches.
std::vector<Shape> select_shapes(std::vector<Shape> shapes, const std::string& patterns);

/// A Shape for each entry; one that can be neither found in `listed` nor rebuilt from its fields gets a
/// warning instead.
std::vector<Shape> stored_shapes(const Database& database, const std::string& origin,
                                 const std::vector<Shape>& listed, RunContext& run);

/// Fills in the winner and the times.
void describe(TuneResult& result, const Entry& entry, TuneResult::Status status);

}  // namespace shapetune::impl::tuning
