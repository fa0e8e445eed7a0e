// Turns a Choice into a Plan: its Recipe, its cubins, loaded and bound.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/operation.h"
#include "cuda/kernel.h"
#include "cuda/resources.h"

namespace shapetune::impl {

/// Gives a kernel's cubin for an architecture, as CubinCache::get does, or throws Error.
using CubinSource = std::function<std::string(const KernelSource& kernel, int arch)>;

/// For one device. Thread-safe, and holds no lock while it compiles.
class Planner {
 public:
  Planner(Resources& resources, CubinSource cubins) : resources_(resources), cubins_(std::move(cubins)) {}

  Resources& resources() { return resources_; }

  /// Throws Error if the Choice is invalid here, does not compile, or its family refuses to bind.
  std::shared_ptr<const Plan> plan(const Problem& problem, const Choice& choice);
  /// For a caller that has the Choice's Recipe already.
  std::shared_ptr<const Plan> plan(const Problem& problem, const Choice& choice, Recipe recipe);
  std::shared_ptr<const Plan> plan(const Recipe& recipe);

  /// Kernels otherwise stay loaded for the whole process, since a captured graph may use them. Only for a
  /// caller that made every such graph and has destroyed them all.
  static void unload_unused();

 private:
  Kernels load(const Recipe& recipe);
  std::shared_ptr<const Kernel> load(const KernelSource& source);

  Resources& resources_;
  CubinSource cubins_;
};

}  // namespace shapetune::impl
