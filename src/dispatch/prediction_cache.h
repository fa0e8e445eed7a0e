// Keeps predictions in the disk cache, so that a later start neither ranks Choices nor looks for neighbours.
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "dispatch/advisor.h"
#include "dispatch/catalog.h"

namespace shapetune::impl {

/// A record is found only while all that went into it is the same: the Problem, its Order, the GPU, every
/// index, and this library. One that is lost or damaged costs only time. Thread-safe. The catalog must
/// outlive it.
class PredictionCache {
 public:
  /// Records share so many files of at most this size, the oldest making way. A file for each would let a
  /// program with ever-changing sizes slow down every listing of the folder.
  static constexpr std::size_t files = 256, max_file_bytes = 64 << 10;

  explicit PredictionCache(const Catalog& catalog) : catalog_(catalog) {}

  /// What was stored, if all of it is valid; otherwise empty.
  std::vector<Advice> find(const Problem& problem, const GpuLimits& gpu,
                           const std::optional<Order>& order) const;
  void store(const Problem& problem, const GpuLimits& gpu, const std::optional<Order>& order,
             const std::vector<Advice>& advice) const;

 private:
  std::string label_of(const Problem& problem, const GpuLimits& gpu, const std::optional<Order>& order) const;

  const Catalog& catalog_;
  mutable std::once_flag identified_;
  mutable std::string identity_;  // the catalog's, from the first miss on
};

}  // namespace shapetune::impl
