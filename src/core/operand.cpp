// Sizes of layouts, checked for overflow.
#include "core/operand.h"

#include <algorithm>

#include "core/names.h"

namespace shapetune::impl {
namespace {

constexpr std::int64_t limit = std::int64_t{1} << 62;

bool is_empty(const Dims& extents) { return std::find(extents.begin(), extents.end(), 0) != extents.end(); }

bool multiply(std::int64_t x, std::int64_t y, std::int64_t& product) {
  return !__builtin_mul_overflow(x, y, &product) && -limit < product && product < limit;
}

}  // namespace

ByteSpan span_of(const Dims& extents, const Dims& strides, std::int64_t element_bytes) {
  if (is_empty(extents)) return {};
  ByteSpan span{0, element_bytes};
  for (int dim = 0; dim < extents.size(); ++dim) {
    std::int64_t reach = 0;
    const bool fits =
        multiply(extents[dim] - 1, strides[dim], reach) && multiply(reach, element_bytes, reach);
    if (fits) (reach < 0 ? span.begin : span.end) += reach;
    if (!fits || span.size() > limit) {
      throw Error(ErrorCode::invalid_argument, "extents " + to_text(extents) + " with strides " +
                                                   to_text(strides) + " span more than 2^62 bytes");
    }
  }
  return span;
}

ByteSpan span_of(const ConstTensorView& view) {
  return view.is_pointer_batch() ? span_of({view.extent(0)}, {1}, sizeof(void*))
                                 : span_of(view.extents(), view.strides(), view.dtype().bytes);
}

std::int64_t element_count(const Dims& extents) {
  if (is_empty(extents)) return 0;
  std::int64_t count = 1;
  for (const std::int64_t extent : extents) {
    if (!multiply(count, extent, count)) {
      throw Error(ErrorCode::invalid_argument,
                  "extents " + to_text(extents) + " hold more than 2^62 elements");
    }
  }
  return count;
}

ConstTensorView Operand::view_at(const void* data) const {
  if (!pointer_batch) return ConstTensorView(data, dtype, extents, strides).in(memory);
  const auto* pointers = static_cast<const void* const*>(data);
  return ConstTensorView::pointer_batch(pointers, dtype, extents, {strides[1], strides[2]}).in(memory);
}

}  // namespace shapetune::impl
