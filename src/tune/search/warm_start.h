// Starting points for a search: the leaders of the nearest shapes that were tuned before.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/operation.h"
#include "store/database.h"

namespace shapetune::impl::tuning {

class WarmStart {
 public:
  /// Adds the shipped databases of this model, or failing that of its architecture.
  WarmStart(const Registry& operations, GpuLimits gpu, const std::vector<Database>& shipped);

  /// Replaces what was known of its Problem. An entry that this version cannot read is ignored.
  void add(const Entry& entry);

  /// A few leaders of the nearest Problems, refitted to this one; the most promising first.
  std::vector<Choice> suggestions(const Problem& problem) const;

 private:
  struct Known {
    Problem problem;
    std::vector<Choice> leaders;  // our own; vendor calls are tried anyway
  };

  const Registry& operations_;
  GpuLimits gpu_;
  std::map<std::string, Known> known_;
};

}  // namespace shapetune::impl::tuning
