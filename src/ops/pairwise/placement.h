// Where a batch of matrices lies in memory, as a view gives it and as config keys do.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/operand.h"
#include "core/problem.h"
#include "pairwise/layout.h"

namespace shapetune::impl::pairwise {

/// Strides are in elements.
struct Placement {
  Dims batch;
  std::int64_t row = 0;
  std::int64_t column = 0;
  int alignment = max_alignment;
  Memory memory = Memory::device;

  bool operator==(const Placement&) const = default;
};

struct Extents {
  Dims batch;
  std::int64_t rows;
  std::int64_t columns;
};

/// The batch strides of matrices that follow one another with the row and column strides of `place`.
Dims packed_batch(const Extents& extents, const Placement& place);

/// Resets the strides that never count.
void reset_idle_strides(Placement& place, const Extents& extents);

/// The bytes of its distinct elements.
double distinct_bytes(const Placement& place, const Extents& extents, DType dtype);

kernels::pairwise::Strides strides_of(const Placement& place);

/// One batch dimension, with each operand's stride.
struct Dimension {
  std::int64_t extent;
  std::array<std::int64_t, kernels::max_operands> strides;
};

/// Whether `outer` carries on where `inner` ends, in every operand.
bool continues(const Dimension& outer, const Dimension& inner);

/// Outermost in the `leader` first, without those of extent 1, and merged where they can be.
std::vector<Dimension> merged_batch(const Dims& batch, std::span<const Placement> places, int leader);
void set_batch(Dims& batch, std::span<Placement> places, const std::vector<Dimension>& dimensions);

/// Of a view of at least two dimensions, whose leading ones broadcast to `batch_rank`.
Placement placement_of(const ConstTensorView& view, int batch_rank);
bool broadcasts_to(const ConstTensorView& view, const Dims& batch);

/// Throws FieldError for an operand that no kernel could use. `name` is that in its config keys.
void check_placement(const Operand& operand, std::string_view name);

/// `align_a`, `layout_out`: the config key for one property of one operand.
std::string key_of(std::string_view property, std::string_view name);

inline constexpr std::array<KeySpec, 4> placement_keys{{{"layout", KeySpec::Kind::integers},
                                                        {"strides", KeySpec::Kind::integers},
                                                        {"align", KeySpec::Kind::integer},
                                                        {"memory", KeySpec::Kind::word}}};

// The readers throw FieldError. The writers leave out each key that has its default.
[[noreturn]] void refuse_key(std::string_view key, std::string_view why);
/// Refuses 0.
std::int64_t read_extent(const Fields& fields, std::string_view key);
Dims read_batch(const Fields& fields);
void write_batch(Fields& fields, const Dims& batch);
Placement read_placement(const Fields& fields, std::string_view name, const Extents& extents);
void write_placement(Fields& fields, std::string_view name, const Extents& extents, const Placement& place);

}  // namespace shapetune::impl::pairwise
