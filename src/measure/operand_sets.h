// Memory for one or more sets of a Problem's operands, each between guard bands and aligned as it says.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/operation.h"
#include "measure/checks.h"
#include "measure/machine.h"

namespace shapetune::impl {

/// Where one operand lies in each set.
struct Region {
  int slot;
  Operand operand;
  Dims strides;             // the operand's own, or for a pointer batch the ones its matrices were placed at
  std::int64_t bytes = 0;   // of one set, guard bands included
  std::int64_t origin = 0;  // where the element at index 0 lies within them
  std::shared_ptr<std::byte> memory;
  std::shared_ptr<std::byte> pointers;  // of a pointer batch

  std::byte* begin(int set) const { return memory.get() + set * bytes; }
  std::byte* data(int set) const { return begin(set) + origin; }

  /// Visits each element, or both parts of a complex one.
  kernels::Walk number_walk() const;
  /// Visits each byte of each element.
  kernels::Walk byte_walk() const;
};

/// The regions of one set, with no memory yet. An operand that is the same as another has none.
std::vector<Region> lay_out(const Problem& problem);

class OperandSets {
 public:
  OperandSets(const Problem& problem, int count, Machine& machine);

  int count() const { return count_; }
  const std::vector<Region>& regions() const { return regions_; }
  const Region& region(int slot) const;
  /// With no workspace.
  Buffers buffers(int set, const Scalars& scalars = {}) const;

 private:
  int count_;
  std::vector<Operand> operands_;
  std::vector<Region> regions_;
};

}  // namespace shapetune::impl
