// Checks the views of a matmul call, and broadcasts them into a Product.
#include "ops/gemm/problem.h"

#include <fmt/core.h>

#include "core/names.h"
#include "core/operand.h"
#include "ops/gemm/operation.h"

namespace shapetune::impl::gemm {
namespace {

[[noreturn]] void refuse(const std::string& message) { throw Error(ErrorCode::invalid_argument, message); }

void check_rank(const char* name, const ConstTensorView& view) {
  if (view.rank() >= 2) return;
  refuse(fmt::format("{} is {}, but a matrix needs two dimensions: give a vector an extent of 1", name,
                     to_text(view.extents())));
}

void check_extents(const ConstTensorView& out, const ConstTensorView& a, const ConstTensorView& b) {
  if (a.extent(-1) != b.extent(-2)) {
    refuse(fmt::format("a is {} and b is {}: a needs as many columns as b has rows", to_text(a.extents()),
                       to_text(b.extents())));
  }
  if (out.extent(-2) != a.extent(-2) || out.extent(-1) != b.extent(-1)) {
    refuse(fmt::format("out is {}, but a {} times b {} has {} rows and {} columns", to_text(out.extents()),
                       to_text(a.extents()), to_text(b.extents()), a.extent(-2), b.extent(-1)));
  }
}

Matrix broadcast(const char* name, const ConstTensorView& view, const ConstTensorView& out) {
  const auto mismatch = [&](const char* rule) {
    refuse(fmt::format("{} is {} and out is {}: {}", name, to_text(view.extents()), to_text(out.extents()),
                       rule));
  };
  if (view.rank() > out.rank()) mismatch("an input cannot have more dimensions than out");
  if (view.is_pointer_batch() && (out.rank() != 3 || view.extent(0) != out.extent(0))) {
    mismatch("a pointer batch needs one pointer for each matrix of a three-dimensional out");
  }
  Matrix matrix{.row_stride = view.stride(-2),
                .column_stride = view.stride(-1),
                .alignment = alignment_of(view.data()),
                .memory = view.memory() == Memory::unknown ? Memory::device : view.memory(),
                .pointers = view.is_pointer_batch()};
  for (int dim = -out.rank(); dim < -2; ++dim) {
    const std::int64_t extent = dim < -view.rank() ? 1 : view.extent(dim);
    if (extent != 1 && extent != out.extent(dim)) mismatch("each batch extent must be that of out, or 1");
    matrix.batch_strides.push_back(matrix.pointers ? 1 : extent == 1 ? 0 : view.stride(dim));
  }
  return matrix;
}

void check_reachable(const char* name, const ConstTensorView& view) {
  if (view.memory() == Memory::pageable) {
    refuse(
        fmt::format("{} is in pageable host memory, which the GPU cannot reach: use device, pinned or "
                    "managed memory",
                    name));
  }
  const auto needed = static_cast<int>(view.is_pointer_batch() ? sizeof(void*) : view.dtype().bytes);
  if (alignment_of(view.data()) < needed)
    refuse(fmt::format("{} is not aligned to its {}-byte elements", name, needed));
  span_of(view.extents(), view.strides(), view.dtype().bytes);
}

void check_distinct_elements(const ConstTensorView& out) {
  Dims extents = out.extents();
  if (out.is_pointer_batch()) extents[0] = 1;
  if (!overlaps_itself(extents, out.strides())) return;
  refuse(fmt::format("out overlaps itself: with extents {} and strides {}, two results share an element",
                     to_text(out.extents()), to_text(out.strides())));
}

}  // namespace

Fields attributes_of(const ComplexMatmulOptions& options) {
  return {{"alpha", options.alpha == 0.0 ? 0.0 : 1.0},
          {"beta", options.beta == 0.0 ? 0.0 : 1.0},
          {"conj_a", options.conj_a},
          {"conj_b", options.conj_b},
          {"precision", std::string(options.precision == Precision::tf32 ? "tf32" : "full")}};
}

Call canonical_call(std::span<const ConstTensorView> views, const Fields& attributes) {
  const ConstTensorView &out = views[slot_out], &a = views[slot_a], &b = views[slot_b];
  check_rank("out", out);
  check_rank("a", a);
  check_rank("b", b);
  check_types(out.dtype(), a.dtype(), b.dtype());
  check_extents(out, a, b);
  Product product{
      .batch = Dims(out.extents().begin(), out.extents().end() - 2),
      .m = out.extent(-2),
      .n = out.extent(-1),
      .k = attributes.real("alpha", 1) == 0 ? 0 : a.extent(-1),
      .a = broadcast("a", a, out),
      .b = broadcast("b", b, out),
      .c = broadcast("out", out, out),
      .in = a.dtype(),
      .out = out.dtype(),
      .precision = attributes.string("precision", "") == "tf32" ? Precision::tf32 : Precision::full,
      .b_is_a = a.data() == b.data(),
      .reads_c = attributes.real("beta", 0) != 0};
  product.a.conjugated = attributes.flag("conj_a");
  product.b.conjugated = attributes.flag("conj_b");
  if (element_count(out.extents()) == 0) return {};

  check_reachable("out", out);
  check_distinct_elements(out);
  if (product.k > 0) {
    check_reachable("a", a);
    check_reachable("b", b);
  }
  const Canonical canonical = canonicalise(product);
  Call call{problem_of(canonical.product), {}};
  if (canonical.swapped) call.binding.swap(slot_a, slot_b);
  return call;
}

}  // namespace shapetune::impl::gemm
