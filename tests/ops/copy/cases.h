// Layouts as Problems and views, and the small layouts that reach each path of each kernel.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/choice.h"
#include "ops/copy/problem.h"

namespace shapetune::impl::copy {

inline constexpr std::array all_memories{Memory::device, Memory::pinned, Memory::pageable, Memory::managed};

inline Problem copy_problem(const Layout& layout, Memory dst = Memory::device, Memory src = Memory::device) {
  return problem_of({simplify({layout}).layout, dst, src});
}

/// One side of a Layout whose pitches are multiples of its width, with a row for an element.
inline TensorView view_of(const Layout& layout, Side side, void* data) {
  Dims strides;
  for (const Axis& axis : layout.axes) strides.push_back(axis.*side / layout.width);
  return {data, opaque(static_cast<std::uint32_t>(layout.width)), layout.extents(), strides};
}

struct KernelCase {
  std::string_view name;
  Choice choice;
  Layout layout;
  Memory dst = Memory::device;
  Memory src = Memory::device;

  Problem problem() const { return copy_problem(layout, dst, src); }
};

inline std::vector<KernelCase> kernel_cases() {
  const Choice pitched{"pitched", {{"unroll", 4}, {"by_line", 0}}};
  const Choice by_line{"pitched", {{"unroll", 1}, {"by_line", 1}}};
  const Choice realigned{"realigned", {{"unroll", 2}}};
  const Choice compact{"compact", {{"tile_kb", 4}}};
  const Choice tiled{"tiled", {{"tile_kb", 4}, {"vectors", 1}}};
  return {
      {"aligned_rows", pitched, {400, {{53, 400, 1008}}}},
      {"narrow_rows_with_gaps", pitched, {1, {{1100, 64, 1}}}},
      {"rows_along_source_lines", by_line, {400, {{21, 400, 1000}}}, Memory::device, Memory::pinned},
      {"rows_along_destination_lines", by_line, {130, {{3, 2000, -130}, {7, 202, 390}}, 2}, Memory::pinned},
      {"odd_rows", realigned, {1001, {{19, 1001, 1027}}, 1, 2}},
      {"odd_rows_reversed_into_gaps", realigned, {9, {{3, 2001, 0}, {70, 23, -11}}}},
      {"misaligned_flat", realigned, {9000, {}, 4, 8}},
      {"rgb_of_rgba", compact, {3, {{2501, 3, 4}}, 1, 2}},
      {"xyz_in_planes", compact, {12, {{3, 4000, -5000}, {300, 12, 16}}, 16, 4}},
      {"pitch_below_width", compact, {10, {{900, 10, 6}}}},
      {"transpose", tiled, {4, {{100, 336, 4}, {76, 4, 416}}}},
      {"odd_transpose_of_bytes", tiled, {1, {{131, 150, 1}, {149, 1, -133}}}},
      {"nchw_to_nhwc", tiled, {4, {{2, 7200, 7200}, {600, 12, 4}, {3, 4, 2400}}}},
      {"nhwc_to_nchw_of_halves", tiled, {2, {{3, 2000, 2}, {1000, 2, 6}}}},
      {"transpose_of_pixels", tiled, {3, {{64, 144, 3}, {48, 3, 192}}}},
      {"strided_transpose", tiled, {16, {{21, 1600, 32}, {45, 32, 800}}}},
  };
}

}  // namespace shapetune::impl::copy
