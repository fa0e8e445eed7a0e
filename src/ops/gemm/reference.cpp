// The launch of the reference product, and the inputs that it is checked on.
#include "gemm/reference.h"

#include <cmath>

#include "core/arithmetic.h"
#include "core/operand.h"
#include "measure/expected.h"
#include "ops/gemm/operation.h"
#include "ops/gemm/problem.h"

namespace shapetune::impl::gemm {
/// Keeps a sum of k squares exact in f32 on whole numbers, and within f16's range on the others.
Fill fill_for(const Product& p) {
  const double whole = p.k <= 1 << 16 ? 4 : 1;
  const double real = p.out == f16 && p.k > 1 << 14 ? std::sqrt(0x1p14 / static_cast<double>(p.k)) : 1;
  return {{-whole, whole}, {-real, real}};
}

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

  const Launch launch =
      launch_of(kernel_source("gemm/reference.cuh", "gemm_reference", config, kernel::threads), {blocks},
                kernel::threads, 0, args);
  // Powers of two keep integers exact. Each pattern has its own, since a kernel may treat alpha = 1 apart.
  const double alpha = args.integers ? 1 : 0.5, beta = args.integers ? 2 : -0.25;
  return {
      .kind = Reference::Kind::kernel,
      .recipe = {{launch}, static_cast<std::size_t>(p.matrices() * p.m * p.n) * sizeof(kernels::Expected)},
      .scalars = {alpha, p.reads_c ? beta : 0}};
}

}  // namespace shapetune::impl::gemm
