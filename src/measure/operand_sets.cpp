// Places operands in memory.
#include "measure/operand_sets.h"

#include <algorithm>

#include "core/arithmetic.h"

namespace shapetune::impl {
namespace {

// Wider than any tile's row, and a multiple of the allocation's alignment.
constexpr std::int64_t guard_bytes = 1024;

/// Added to an aligned address, it gives one that is aligned as stated and no better.
std::int64_t misalignment(const Operand& operand) { return operand.alignment % max_alignment; }

kernels::Walk walk_of(const Dims& extents, const Dims& strides, std::int64_t element_bytes) {
  kernels::Walk walk{.count = element_count(extents) * element_bytes, .rank = 0};
  const auto append = [&](std::int64_t extent, std::int64_t stride) {
    if (extent == 1) return;
    if (walk.rank > 0 && walk.strides[walk.rank - 1] == extent * stride) {
      walk.extents[walk.rank - 1] *= extent;
      walk.strides[walk.rank - 1] = stride;
    } else {
      walk.extents[walk.rank] = extent;
      walk.strides[walk.rank++] = stride;
    }
  };
  for (int dim = 0; dim < extents.size(); ++dim) append(extents[dim], strides[dim] * element_bytes);
  append(element_bytes, 1);
  if (walk.rank == 0) walk.extents[walk.rank++] = 1;
  return walk;
}

Region region_for(int slot, const Operand& operand) {
  Region region{.slot = slot, .operand = operand, .strides = operand.strides};
  const std::int64_t element_bytes = operand.dtype.bytes;
  if (operand.pointer_batch) {
    // In descending order, so that a kernel which steps from the first pointer goes wrong.
    region.strides[0] = 0;
    const std::int64_t matrix = span_of(operand.extents, region.strides, element_bytes).size();
    region.strides[0] = -(round_up(matrix, max_alignment) + misalignment(operand)) / element_bytes;
  }
  const ByteSpan span = span_of(operand.extents, region.strides, element_bytes);
  region.origin = guard_bytes + round_up(-span.begin, guard_bytes) + misalignment(operand);
  region.bytes = round_up(region.origin + span.end, guard_bytes) + guard_bytes;
  return region;
}

void write_pointers(Region& region, int sets, Machine& machine) {
  std::vector<void*> pointers;
  for (int set = 0; set < sets; ++set) {
    for (std::int64_t matrix = 0; matrix < region.operand.extents[0]; ++matrix) {
      pointers.push_back(region.data(set) + matrix * region.strides[0] * region.operand.dtype.bytes);
    }
  }
  region.pointers = machine.allocate(pointers.size() * sizeof(void*), Memory::device);
  machine.write(region.pointers.get(), pointers.data(), pointers.size() * sizeof(void*));
}

}  // namespace

kernels::Walk Region::number_walk() const {
  return walk_of(operand.extents, strides, is_complex(operand.dtype) ? 2 : 1);
}
kernels::Walk Region::byte_walk() const { return walk_of(operand.extents, strides, operand.dtype.bytes); }

std::vector<Region> lay_out(const Problem& problem) {
  std::vector<Region> regions;
  const std::vector<Operand> operands = problem.operation().operands(problem);
  for (int slot = 0; slot < std::ssize(operands); ++slot) {
    if (!operands[slot].same_as) regions.push_back(region_for(slot, operands[slot]));
  }
  return regions;
}

OperandSets::OperandSets(const Problem& problem, int count, Machine& machine)
    : count_(count), operands_(problem.operation().operands(problem)), regions_(lay_out(problem)) {
  for (Region& region : regions_) {
    region.memory = machine.allocate(region.bytes * count, region.operand.memory);
    if (region.operand.pointer_batch) write_pointers(region, count, machine);
  }
}

const Region& OperandSets::region(int slot) const {
  return *std::ranges::find(regions_, operands_.at(slot).same_as.value_or(slot), &Region::slot);
}

Buffers OperandSets::buffers(int set, const Scalars& scalars) const {
  Buffers buffers{scalars};
  for (int slot = 0; slot < std::ssize(operands_); ++slot) {
    const Region& own = region(slot);
    buffers.operands[slot] =
        own.pointers ? own.pointers.get() + set * own.operand.extents[0] * sizeof(void*) : own.data(set);
  }
  return buffers;
}

}  // namespace shapetune::impl
