// The launch of the reference product, and the inputs that it is checked on.
#include "gemm/reference.h"

#include <cmath>

#include "core/arithmetic.h"
#include "core/scalars.h"
#include "measure/expected.h"
#include "ops/gemm/geometry.h"
#include "ops/gemm/operation.h"

namespace shapetune::impl::gemm {
namespace {

/// Keeps a sum of k squares exact in f32 on whole numbers, and within f16's range on the others.
double largest_input(const Product& p, Pattern pattern) {
  if (pattern == Pattern::integers) return p.k <= 1 << 16 ? 4 : 1;
  return p.out == f16 && p.k > 1 << 14 ? std::sqrt(0x1p14 / static_cast<double>(p.k)) : 1;
}

}  // namespace

Reference reference_for(const Product& p, Pattern pattern) {
  namespace kernel = kernels::gemm_reference;
  // Squares of outputs share their loads, which only a large product needs.
  const int side = std::min({p.m, p.n, p.k}) >= 512 ? 4 : 1;
  const kernel::Config config{scalar_of(p.in), scalar_of(p.out), side,
                              p.precision == Precision::tf32 ? 1 : 0};
  const kernel::Args args{geometry_of(p), p.reads_c ? 1 : 0, pattern == Pattern::integers ? 1 : 0};
  const std::int64_t squares = p.matrices() * ceil_div(p.m, side) * ceil_div(p.n, side);
  const auto blocks =
      std::min<std::int64_t>(ceil_div(squares, kernel::threads * (side == 1 && p.k < 512 ? 8 : 1)), 1 << 16);

  Reference reference;
  reference.recipe.launches = {
      {.kernel = kernel_source("gemm/reference.cuh", "gemm_reference", config, kernel::threads),
       .grid = {static_cast<unsigned>(blocks), 1, 1},
       .threads = kernel::threads,
       .args = bytes_of(args)}};
  reference.recipe.workspace_bytes =
      static_cast<std::size_t>(p.matrices() * p.m * p.n) * sizeof(kernels::Expected);
  reference.high = largest_input(p, pattern);
  reference.low = -reference.high;
  reference.reads_output = p.reads_c;
  return reference;
}

}  // namespace shapetune::impl::gemm
