// Reads and writes a copy's fields, and describes its operands.
#include "ops/copy/problem.h"

#include <fmt/core.h>

#include <array>
#include <numeric>

#include "core/names.h"
#include "core/operand.h"
#include "ops/copy/operation.h"

namespace shapetune::impl::copy {
namespace {

/// The keys and members that belong to one side.
struct SideKeys {
  Side side;
  int Layout::*alignment;
  std::string_view pitch_key, pitches_key, alignment_key;
};

constexpr std::array<SideKeys, 2> sides{{
    {&Axis::src, &Layout::src_alignment, "src_pitch", "src_pitches", "src_alignment"},
    {&Axis::dst, &Layout::dst_alignment, "dst_pitch", "dst_pitches", "dst_alignment"},
}};

Integers integers_of(const Dims& dims) { return {dims.begin(), dims.end()}; }

Integers packed_pitches(const Layout& layout) {
  Integers pitches(layout.axes.size());
  std::int64_t pitch = layout.width;
  for (int index = layout.rank() - 1; index >= 0; --index) {
    pitches[index] = pitch;
    pitch *= layout.axes[index].extent;
  }
  return pitches;
}

/// The widest element that the rows and the pitches are whole numbers of.
std::int64_t element_bytes(const Layout& layout) {
  std::int64_t bytes = layout.width;
  for (const Axis& axis : layout.axes) bytes = std::gcd(bytes, std::gcd(axis.dst, axis.src));
  return bytes <= UINT32_MAX ? bytes : alignment_of(bytes);
}

std::int64_t positive(std::string_view key, std::int64_t value) {
  if (value > 0) return value;
  throw FieldError(key, fmt::format("{} must be at least 1, not {}", key, value));
}

/// Turns an Error about a size past 2^62 into one that names the key.
template <class Check>
void blame(std::string_view key, const Check& check) {
  try {
    check();
  } catch (const Error& error) {
    throw FieldError(key, fmt::format("{} is too large: {}", key, error.what()));
  }
}

Layout read_extents(const Fields& fields) {
  const bool listed = fields.has("extents");
  if (listed && fields.has("height")) throw FieldError("height", "give height or extents, not both");
  const std::string_view key = listed ? "extents" : "height";
  const Integers extents = listed ? fields.integers(key) : Integers{fields.integer(key, 1)};
  if (extents.size() > max_rank) throw FieldError(key, "extents holds at most 8 values");

  Layout layout{positive("width_bytes", fields.integer("width_bytes"))};
  for (const std::int64_t extent : extents) layout.axes.push_back({positive(key, extent)});
  blame("width_bytes", [&] { element_count({layout.width}); });
  blame(key, [&] { element_count({layout.width, element_count(layout.extents())}); });
  return layout;
}

void read_side(const Fields& fields, const SideKeys& keys, Layout& layout) {
  const bool listed = fields.has("extents");
  const std::string_view key = listed ? keys.pitches_key : keys.pitch_key;
  const std::string_view other = listed ? keys.pitch_key : keys.pitches_key;
  if (fields.has(other)) {
    throw FieldError(other,
                     fmt::format("{} goes with {}; use {} here", other, listed ? "height" : "extents", key));
  }
  Integers pitches = packed_pitches(layout);
  if (fields.has(key)) pitches = listed ? fields.integers(key) : Integers{fields.integer(key)};
  if (pitches.size() != layout.axes.size()) {
    throw FieldError(key, fmt::format("{} needs one value for each of the {} extents", key, layout.rank()));
  }
  for (int index = 0; index < layout.rank(); ++index) layout.axes[index].*keys.side = pitches[index];
  blame(key, [&] { element_count({layout.span(keys.side).size()}); });

  const std::int64_t alignment = fields.integer(keys.alignment_key, max_alignment);
  if (alignment < 1 || (alignment & (alignment - 1)) != 0) {
    throw FieldError(keys.alignment_key,
                     fmt::format("{} must be a power of two, not {}", keys.alignment_key, alignment));
  }
  layout.*keys.alignment = alignment_of(alignment);
}

}  // namespace

Problem problem_of(const Copy& copy) {
  const Layout& layout = copy.layout;
  Fields fields{{"src", std::string(name_of(copy.src))},
                {"dst", std::string(name_of(copy.dst))},
                {"width_bytes", layout.width}};
  if (layout.rank() == 1) fields.set("height", layout.inner().extent);
  if (layout.rank() > 1) fields.set("extents", integers_of(layout.extents()));
  for (const SideKeys& keys : sides) {
    const Integers pitches = integers_of(layout.pitches(keys.side));
    if (pitches == packed_pitches(layout)) continue;
    if (layout.rank() == 1) {
      fields.set(keys.pitch_key, pitches.front());
    } else {
      fields.set(keys.pitches_key, pitches);
    }
  }
  for (const SideKeys& keys : sides) {
    const std::int64_t alignment = layout.*keys.alignment;
    if (alignment != max_alignment) fields.set(keys.alignment_key, alignment);
  }
  return {operation(), copy, fields};
}

std::span<const KeySpec> problem_keys() {
  using Kind = KeySpec::Kind;
  static constexpr KeySpec keys[] = {
      {"src", Kind::word},
      {"dst", Kind::word},
      {"width_bytes", Kind::integer},
      {"height", Kind::integer},
      {"src_pitch", Kind::integer},
      {"dst_pitch", Kind::integer},
      {"extents", Kind::integers},
      {"src_pitches", Kind::integers},
      {"dst_pitches", Kind::integers},
      {"src_alignment", Kind::integer},
      {"dst_alignment", Kind::integer},
  };
  return keys;
}

Problem parse_keys(const Fields& fields) {
  Layout layout = read_extents(fields);
  for (const SideKeys& keys : sides) read_side(fields, keys, layout);
  const Copy copy{simplify({layout}).layout, read_memory(fields, "dst", Memory::device),
                  read_memory(fields, "src", Memory::device)};

  if (copy.layout.rank() == max_rank && element_bytes(copy.layout) != copy.layout.width) {
    throw FieldError("extents", "with 8 extents, every pitch must be a multiple of width_bytes");
  }
  const Operand dst = operands_of(copy).front();
  if (overlaps_itself(dst.extents, dst.strides)) {
    const std::string_view key = fields.has("extents") ? "dst_pitches" : "dst_pitch";
    throw FieldError(key, fmt::format("with this {}, rows of the destination overlap", key));
  }
  return problem_of(copy);
}

std::vector<Operand> operands_of(const Copy& copy) {
  const Layout& layout = copy.layout;
  const std::int64_t element = element_bytes(layout);
  const auto operand = [&](int slot, Side side, Memory memory, int alignment) {
    Operand result{operand_specs[slot],
                   opaque(static_cast<std::uint32_t>(element)),
                   layout.extents(),
                   {},
                   memory,
                   alignment};
    for (const Axis& axis : layout.axes) result.strides.push_back(axis.*side / element);
    if (element != layout.width || layout.rank() == 0) {
      result.extents.push_back(layout.width / element);
      result.strides.push_back(1);
    }
    return result;
  };
  return {operand(slot_dst, &Axis::dst, copy.dst, layout.dst_alignment),
          operand(slot_src, &Axis::src, copy.src, layout.src_alignment)};
}

}  // namespace shapetune::impl::copy
