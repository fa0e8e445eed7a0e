// Sorts the shapes of a run into those that a database has already and those to measure.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "shapetune/tuner.h"
#include "tune/reporter.h"
#include "tune/share.h"
#include "tune/task.h"

namespace shapetune::impl {

struct Worklist {
  std::vector<TuneResult> results;             // one for each shape; final for those that need no work
  std::deque<Task> tasks;                      // in the order to do them
  std::map<std::size_t, std::size_t> repeats;  // rows that are an earlier row's Problem under another name
};

struct WorklistInputs {
  const Database& database;
  const TuneOptions& options;
  Share share;
  bool sweeps = false;  // the other shares become spare tasks, rather than being left out
  std::function<Surroundings(const Problem&)> surroundings;
};

/// `refreshing` asks for the stale entries, rather than the missing and the shallow ones.
Worklist make_worklist(const std::vector<Shape>& shapes, bool refreshing, const WorklistInputs& inputs);

/// The shapes whose names match one of the comma-separated shell patterns; all if there are none.
std::vector<Shape> matching(std::vector<Shape> shapes, const std::string& patterns);

/// A Shape for each entry; one that can be neither found in `listed` nor rebuilt from its fields draws a
/// warning instead.
std::vector<Shape> stored_shapes(const Database& database, const std::string& origin,
                                 const std::vector<Shape>& listed, Operations operations, Reporter& reporter);

/// Fills in the winner and the times.
void describe(TuneResult& result, const Entry& entry, TuneResult::Status status);

}  // namespace shapetune::impl
