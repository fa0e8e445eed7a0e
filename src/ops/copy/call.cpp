// Checks the views of a copy and reduces them to a Problem.
#include "ops/copy/problem.h"

#include <fmt/core.h>

#include "core/names.h"
#include "core/operand.h"

namespace shapetune::impl::copy {
namespace {

[[noreturn]] void refuse(const std::string& message) {
  throw Error(ErrorCode::invalid_argument, "copy: " + message);
}

void check_view(std::string_view name, const ConstTensorView& view) {
  if (view.is_pointer_batch()) refuse(fmt::format("`{}` is a pointer batch, which only matmul takes", name));
  try {
    element_count({element_count(view.extents()), view.dtype().bytes});
    span_of(view.extents(), view.strides(), view.dtype().bytes);
  } catch (const Error& error) {
    refuse(fmt::format("`{}` is too large: {}", name, error.what()));
  }
}

bool same_bytes(DType x, DType y) {
  return x.bytes == y.bytes &&
         (x.kind == y.kind || x.kind == DType::Kind::opaque || y.kind == DType::Kind::opaque);
}

/// The source's stride along each dimension of the destination.
Dims broadcast_strides(const ConstTensorView& dst, const ConstTensorView& src) {
  const auto mismatch = [&] {
    refuse(fmt::format("`src` has the extents {}, which do not broadcast to the {} of `dst`",
                       to_text(src.extents()), to_text(dst.extents())));
  };
  for (int dim = 0; dim < src.rank() - dst.rank(); ++dim) {
    if (src.extent(dim) != 1) mismatch();
  }
  Dims strides;
  for (int dim = -dst.rank(); dim < 0; ++dim) {
    const bool repeats = dim < -src.rank() || src.extent(dim) == 1;
    if (!repeats && src.extent(dim) != dst.extent(dim)) mismatch();
    strides.push_back(repeats ? 0 : src.stride(dim));
  }
  return strides;
}

}  // namespace

Call canonical_call(const ConstTensorView& dst, const ConstTensorView& src) {
  check_view("dst", dst);
  check_view("src", src);
  if (!same_bytes(dst.dtype(), src.dtype())) {
    refuse(fmt::format("`dst` is {} but `src` is {}, and a copy does not convert", name_of(dst.dtype()),
                       name_of(src.dtype())));
  }
  const Dims src_strides = broadcast_strides(dst, src);
  if (element_count(dst.extents()) == 0) return {};
  if (overlaps_itself(dst.extents(), dst.strides())) {
    refuse(fmt::format("`dst` reaches an element twice, with the extents {} and the strides {}",
                       to_text(dst.extents()), to_text(dst.strides())));
  }

  const std::int64_t element = dst.dtype().bytes;
  Layout layout{element, {}, alignment_of(dst.data()), alignment_of(src.data())};
  for (int dim = 0; dim < dst.rank(); ++dim) {
    if (dst.extent(dim) == 1) continue;  // its strides may be anything
    layout.axes.push_back({dst.extent(dim), dst.stride(dim) * element, src_strides[dim] * element});
  }
  const PlacedLayout placed = simplify({layout});
  Call call{problem_of({placed.layout, dst.memory(), src.memory()})};
  call.binding.set_offset(slot_dst, placed.dst_offset);
  call.binding.set_offset(slot_src, placed.src_offset);
  return call;
}

}  // namespace shapetune::impl::copy
