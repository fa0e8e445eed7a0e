// Checks, simplifies, reads and writes Placements.
#include "ops/pairwise/placement.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "core/names.h"

namespace shapetune::impl::pairwise {
namespace {

using std::int64_t;

Dims read_strides(const Fields& fields, const std::string& key, int count, std::string_view what) {
  const Integers strides = fields.integers(key);
  if (std::ssize(strides) != count) refuse_key(key, fmt::format("must hold {}", what));
  for (const int64_t stride : strides) {
    if (stride == INT64_MIN) refuse_key(key, "is too large");
  }
  return {strides.begin(), strides.end()};
}

}  // namespace

Dims packed_batch(const Extents& extents, const Placement& place) {
  const auto reach = [](int64_t extent, int64_t stride) {
    return extent > 1 ? element_count({extent, std::abs(stride)}) : 1;
  };
  Dims strides = extents.batch;
  int64_t stride = std::max(reach(extents.rows, place.row), reach(extents.columns, place.column));
  for (int dim = strides.size() - 1; dim >= 0; --dim) {
    strides[dim] = stride;
    if (dim > 0) stride = element_count({stride, extents.batch[dim]});
  }
  return strides;
}

void reset_idle_strides(Placement& place, const Extents& extents) {
  if (extents.rows == 0 || extents.columns == 0) {
    place = {.row = std::max<int64_t>(extents.columns, 1), .column = 1};
    place.batch = packed_batch(extents, place);
  }
  if (extents.columns == 1) place.column = 1;
  if (extents.rows == 1) place.row = std::max<int64_t>(extents.columns, 1);
}

double distinct_bytes(const Placement& place, const Extents& extents, DType dtype) {
  const auto distinct = [](int64_t extent, int64_t stride) {
    return stride == 0 ? 1 : static_cast<double>(extent);
  };
  double elements = distinct(extents.rows, place.row) * distinct(extents.columns, place.column);
  for (int dim = 0; dim < extents.batch.size(); ++dim)
    elements *= distinct(extents.batch[dim], place.batch[dim]);
  return elements * dtype.bytes;
}

kernels::pairwise::Strides strides_of(const Placement& place) {
  kernels::pairwise::Strides strides{.batch = {}, .row = place.row, .column = place.column};
  std::copy(place.batch.begin(), place.batch.end(), strides.batch);
  return strides;
}

bool continues(const Dimension& outer, const Dimension& inner) {
  return std::ranges::equal(outer.strides, inner.strides,
                            [&](int64_t x, int64_t y) { return x == inner.extent * y; });
}

std::vector<Dimension> merged_batch(const Dims& batch, std::span<const Placement> places, int leader) {
  std::vector<Dimension> sorted, merged;
  for (int dim = 0; dim < batch.size(); ++dim) {
    Dimension dimension{batch[dim], {}};
    for (std::size_t slot = 0; slot < places.size(); ++slot)
      dimension.strides[slot] = places[slot].batch[dim];
    if (dimension.extent > 1) sorted.push_back(dimension);
  }
  std::sort(sorted.begin(), sorted.end(), [&](const Dimension& x, const Dimension& y) {
    return std::abs(x.strides[leader]) > std::abs(y.strides[leader]);
  });
  for (const Dimension& inner : sorted) {
    if (!merged.empty() && continues(merged.back(), inner)) {
      merged.back() = {merged.back().extent * inner.extent, inner.strides};
    } else {
      merged.push_back(inner);
    }
  }
  return merged;
}

void set_batch(Dims& batch, std::span<Placement> places, const std::vector<Dimension>& dimensions) {
  batch = {};
  for (Placement& place : places) place.batch = {};
  for (const Dimension& dimension : dimensions) {
    batch.push_back(dimension.extent);
    for (std::size_t slot = 0; slot < places.size(); ++slot)
      places[slot].batch.push_back(dimension.strides[slot]);
  }
}

Placement placement_of(const ConstTensorView& view, int batch_rank) {
  Placement place{.row = view.stride(-2), .column = view.stride(-1), .alignment = alignment_of(view.data())};
  if (view.memory() != Memory::unknown) place.memory = view.memory();
  for (int dim = -batch_rank - 2; dim < -2; ++dim) {
    place.batch.push_back(-dim <= view.rank() && view.extent(dim) > 1 ? view.stride(dim) : 0);
  }
  return place;
}

bool broadcasts_to(const ConstTensorView& view, const Dims& batch) {
  for (int dim = view.rank() - 3, place = batch.size() - 1; dim >= 0; --dim, --place) {
    if (view.extent(dim) != 1 && (place < 0 || view.extent(dim) != batch[place])) return false;
  }
  return true;
}

void check_placement(const Operand& operand, std::string_view name) {
  const auto refuse = [&](std::string_view property, std::string_view why) {
    throw FieldError(key_of(property, name), fmt::format("{} {}", operand.name, why));
  };
  if (std::ranges::count(operand.extents, 0) > 0) return;
  if (operand.memory == Memory::pageable) {
    refuse("memory",
           "is in pageable host memory, which a kernel cannot reach; use device, pinned or managed memory");
  }
  if (operand.alignment < static_cast<int>(operand.dtype.bytes))
    refuse("align", fmt::format("is not aligned to its {}-byte elements", operand.dtype.bytes));
  try {
    span_of(operand.extents, operand.strides, operand.dtype.bytes);
  } catch (const Error&) {
    refuse("layout", "spans more than 2^62 bytes");
  }
  if (operand.is_written() && overlaps_itself(operand.extents, operand.strides)) {
    refuse("layout", fmt::format("overlaps itself: its extents are {} and its strides {}",
                                 to_text(operand.extents), to_text(operand.strides)));
  }
}

std::string key_of(std::string_view property, std::string_view name) {
  return fmt::format("{}_{}", property, name);
}

void refuse_key(std::string_view key, std::string_view why) {
  throw FieldError(key, fmt::format("\"{}\" {}", key, why));
}

int64_t read_extent(const Fields& fields, std::string_view key) {
  const int64_t extent = fields.size(key);
  if (extent == 0) refuse_key(key, "is 0, which leaves nothing to compute");
  return extent;
}

Dims read_batch(const Fields& fields) {
  if (!fields.has("batch_dims")) return fields.has("batch") ? Dims{read_extent(fields, "batch")} : Dims{};
  if (fields.has("batch")) refuse_key("batch_dims", "cannot be given with \"batch\"");
  const Integers extents = fields.integers("batch_dims");
  if (extents.size() > kernels::pairwise::max_batch_rank) refuse_key("batch_dims", "has more than 6 extents");
  for (const int64_t extent : extents) {
    if (extent < 1) refuse_key("batch_dims", "must hold positive extents");
  }
  return {extents.begin(), extents.end()};
}

void write_batch(Fields& fields, const Dims& batch) {
  if (batch.size() == 1) fields.set("batch", batch[0]);
  if (batch.size() > 1) fields.set("batch_dims", Integers(batch.begin(), batch.end()));
}

Placement read_placement(const Fields& fields, std::string_view name, const Extents& extents) {
  Placement place{.row = std::max<int64_t>(extents.columns, 1), .column = 1};
  if (const std::string key = key_of("layout", name); fields.has(key)) {
    const Dims layout = read_strides(fields, key, 2, "the row stride and the column stride");
    place.row = layout[0], place.column = layout[1];
  }
  const std::string strides = key_of("strides", name), align = key_of("align", name);
  place.batch = fields.has(strides) ? read_strides(fields, strides, extents.batch.size(),
                                                   "one stride for each batch dimension")
                                    : packed_batch(extents, place);
  const int64_t alignment = fields.size(align, max_alignment);
  if (alignment == 0 || (alignment & (alignment - 1)) != 0) refuse_key(align, "must be a power of two");
  place.alignment = alignment_of(alignment);
  place.memory = read_memory(fields, key_of("memory", name), Memory::device);
  return place;
}

void write_placement(Fields& fields, std::string_view name, const Extents& extents, const Placement& place) {
  if (place.row != std::max<int64_t>(extents.columns, 1) || place.column != 1)
    fields.set(key_of("layout", name), Integers{place.row, place.column});
  if (place.batch != packed_batch(extents, place))
    fields.set(key_of("strides", name), Integers(place.batch.begin(), place.batch.end()));
  // No kernel gains from aligned indices.
  if (place.alignment != max_alignment && name != "indices")
    fields.set(key_of("align", name), int64_t{place.alignment});
  if (place.memory != Memory::device) fields.set(key_of("memory", name), std::string(name_of(place.memory)));
}

}  // namespace shapetune::impl::pairwise
