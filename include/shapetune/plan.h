// Calls that were prepared ahead, so that running one is only a launch.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "shapetune/export.h"
#include "shapetune/mixed_batch.h"
#include "shapetune/stream.h"

namespace shapetune {

namespace impl {
struct HeldCall;
}

/// A plan never changes. It is cheap to copy, threads may share it, and it may outlive its Dispatcher.
///
/// `run` takes new pointers to operands with the planned layouts and memory kinds, and must be called with
/// the planned device current. It checks the pointers as a one-shot call does. If their alignment differs
/// from the planned ones', or `a == b` no longer holds as it did, or another context of the device is
/// current, it makes a one-shot call instead, which ignores `workspace`.
///
/// `workspace`, if given, is `workspace_bytes()` of device memory, 256-byte aligned, that nothing else uses
/// until the work is done. Otherwise the library keeps one for each stream.
class SHAPETUNE_API Plan {
 public:
  std::size_t workspace_bytes() const;
  /// The kernel with its parameters, such as `tiled(stages=2 tile_m=64)`.
  std::string kernel() const;
  /// Why that kernel: the database entry it came from, how close the match was, and what was passed over.
  std::string explain() const;

 protected:
  explicit Plan(std::shared_ptr<const impl::HeldCall> call) : call_(std::move(call)) {}
  void launch(void* out, const void* a, const void* b, void* indices, Stream stream, void* workspace) const;
  void launch_mixed(void* out, const void* a, const void* b, const MixedBatch& batch, Stream stream) const;
  void launch_sum(void* out, const void* a, const void* b, const void* weights, const void* scale,
                  Stream stream, void* workspace) const;

 private:
  std::shared_ptr<const impl::HeldCall> call_;
};

class MatmulPlan : public Plan {
 public:
  void run(void* out, const void* a, const void* b, Stream stream = {}, void* workspace = nullptr) const {
    launch(out, a, b, nullptr, stream, workspace);
  }

 private:
  friend class Dispatcher;
  explicit MatmulPlan(std::shared_ptr<const impl::HeldCall> call) : Plan(std::move(call)) {}
};

/// It keeps its MixedBatch, and needs no workspace.
class MixedPlan : public Plan {
 public:
  void run(void* out, const void* a, const void* b, Stream stream = {}) const {
    launch_mixed(out, a, b, batch_, stream);
  }

 private:
  friend class Dispatcher;
  MixedPlan(std::shared_ptr<const impl::HeldCall> call, MixedBatch batch)
      : Plan(std::move(call)), batch_(std::move(batch)) {}

  MixedBatch batch_;
};

class PairwisePlan : public Plan {
 public:
  void run(void* out, const void* a, const void* b, Stream stream = {}, void* workspace = nullptr) const {
    launch(out, a, b, nullptr, stream, workspace);
  }

 private:
  friend class Dispatcher;
  explicit PairwisePlan(std::shared_ptr<const impl::HeldCall> call) : Plan(std::move(call)) {}
};

class NearestPlan : public Plan {
 public:
  void run(void* distances, void* indices, const void* a, const void* b, Stream stream = {},
           void* workspace = nullptr) const {
    launch(distances, a, b, indices, stream, workspace);
  }

 private:
  friend class Dispatcher;
  explicit NearestPlan(std::shared_ptr<const impl::HeldCall> call) : Plan(std::move(call)) {}
};

/// Of `pairwise_sum`, or of `pairwise_logsumexp` with the bias for `weights`.
class SumPlan : public Plan {
 public:
  /// `weights` and `scale` are null if the plan has no such array. A scale that was a number stays as it was.
  void run(void* out, const void* a, const void* b, const void* weights = nullptr,
           const void* scale = nullptr, Stream stream = {}, void* workspace = nullptr) const {
    launch_sum(out, a, b, weights, scale, stream, workspace);
  }

 private:
  friend class Dispatcher;
  explicit SumPlan(std::shared_ptr<const impl::HeldCall> call) : Plan(std::move(call)) {}
};

class CopyPlan : public Plan {
 public:
  void run(void* dst, const void* src, Stream stream = {}, void* workspace = nullptr) const {
    launch(dst, src, nullptr, nullptr, stream, workspace);
  }

 private:
  friend class Dispatcher;
  explicit CopyPlan(std::shared_ptr<const impl::HeldCall> call) : Plan(std::move(call)) {}
};

}  // namespace shapetune
