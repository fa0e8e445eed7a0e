// What won on similar shapes, as starting points for a search.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/operation.h"
#include "store/database.h"

namespace shapetune::impl {

class Neighbours {
 public:
  /// Learns the shipped databases of this model, or failing that of its architecture.
  Neighbours(Operations operations, GpuLimits gpu, const std::vector<Database>& shipped);

  /// Replaces what was known of its Problem. An entry that this version cannot read is ignored.
  void learn(const Entry& entry);

  /// A few leaders of the nearest Problems, refitted to this one; the most promising first.
  std::vector<Choice> suggestions(const Problem& problem) const;

 private:
  struct Known {
    Problem problem;
    std::vector<Choice> leaders;  // our own; vendor calls are tried anyway
  };

  Operations operations_;
  GpuLimits gpu_;
  std::map<std::string, Known> known_;
};

}  // namespace shapetune::impl
