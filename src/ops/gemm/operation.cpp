// What the other layers may know of a matrix product, and the reference that it is checked against.
#include "ops/gemm/operation.h"
#include <array>
#include <cmath>
#include <limits>
#include "core/arithmetic.h"
#include "core/operand.h"
#include "gemm/complex/reference.h"
#include "gemm/reference.h"
#include "measure/expected.h"
#include "ops/gemm/cost_model.h"
#include "ops/gemm/problem.h"

namespace shapetune::impl::gemm {
namespace {

/// What changes the way in which an operand reaches shared memory.
double layout_distance(const Matrix& x, const Lines& x_lines, const Matrix& y, const Lines& y_lines,
                       std::int64_t element_bytes) {
  const auto alignment = [&](const Matrix& matrix, const Lines& lines) {
    return std::min(matrix.alignment, alignment_of(static_cast<std::uint64_t>(lines.stride * element_bytes)));
  };
  double distance = 0.25 * doublings(alignment(x, x_lines), alignment(y, y_lines));
  if (x_lines.transposed != y_lines.transposed) distance += 0.5;
  if ((x_lines.stride == x_lines.width) != (y_lines.stride == y_lines.width)) distance += 0.25;
  if (x_lines.fits_blas() != y_lines.fits_blas()) distance += 1;
  if (x.pointers != y.pointers) distance += 1;
  if (x.memory != y.memory) distance += 1;
  return distance;
}

Reference complex_reference(const Product& p, Pattern pattern) {
  namespace kernel = kernels::gemm_complex_reference;
  const kernel::Args args{geometry_of(p), p.a.conjugated, p.b.conjugated, p.reads_c,
                          pattern == Pattern::integers};
  const std::int64_t numbers = 2 * p.matrices() * p.m * p.n;
  const Launch launch = launch_of(kernel_source("gemm/complex/reference.cuh", "gemm_complex_reference",
                                                kernel::Config{scalar_of(p.in)}, kernel::threads),
                                  {std::min<std::int64_t>(ceil_div(numbers, kernel::threads), 1 << 16)},
                                  kernel::threads, 0, args);
  // Real scalars on one pattern and complex ones on the other, since the kernels treat them apart.
  const double reads = p.reads_c ? 1 : 0;
  return {.kind = Reference::Kind::kernel,
          .recipe = {{launch}, static_cast<std::size_t>(numbers) * sizeof(kernels::Expected)},
          .scalars = args.integers != 0 ? Scalars{0, 2 * reads, 1, -reads} : Scalars{0.5, -0.25 * reads}};
}

class GemmOperation : public Operation {
 public:
  GemmOperation()
      : Operation(
            "gemm", problem_keys(),
            {&small_family(), &interleaved_family(), &tiled_family(), &prebuilt_family(), &general_family(),
             &cublas_family(), &cublaslt_family(), &complex_family(), &complex_prebuilt_family()}) {}

  std::string_view other_call() const override { return "matmul"; }

  std::span<const OperandSpec> signature(std::size_t) const override { return operand_specs; }

  Call canonicalise(std::span<const ConstTensorView> views, const Fields& attributes) const override {
    return canonical_call(views, attributes);
  }

  Problem parse(const Fields& fields) const override { return parse_keys(fields); }

  std::vector<Operand> operands(const Problem& problem) const override {
    return operands_of(product_of(problem));
  }

  Work work(const Problem& problem) const override { return work_of(product_of(problem)); }

  Reference reference(const Problem& problem, Pattern pattern) const override {
    const Product& p = product_of(problem);
    return is_complex(p.in) ? complex_reference(p, pattern) : reference_for(p, pattern);
  }

  /// Beta is below 1, so that the output stays finite however often it is added to.
  Scalars scalars_for_timing(const Problem& problem) const override {
    return {1, product_of(problem).reads_c ? 0.5 : 0};
  }

  Choice general_choice(const Problem& problem) const override {
    const Product& p = product_of(problem);
    return is_complex(p.in) ? general_complex_choice(p) : general_choice_for(p);
  }

  std::vector<Choice> quick_choices(const Problem& problem, const GpuLimits& gpu) const override {
    const Product& p = product_of(problem);
    return is_complex(p.in) ? quick_complex_choices(p, gpu) : quick_choices_for(p, gpu);
  }

  const char* why_excluded(const Family& family, const Problem& problem) const override {
    const bool takes_complex = &family == &complex_family() || &family == &complex_prebuilt_family();
    if (family.is_vendor() || takes_complex == is_complex(product_of(problem).in)) return nullptr;
    return takes_complex ? "the product is real" : "the product is complex";
  }

  double distance(const Problem& first, const Problem& second) const override {
    const Product &x = product_of(first), &y = product_of(second);
    if (x.in.bytes != y.in.bytes || x.out.bytes != y.out.bytes || x.precision != y.precision ||
        (x.k == 0) != (y.k == 0) || is_complex(x.in) != is_complex(y.in)) {
      return std::numeric_limits<double>::infinity();
    }
    // Once there is work for every SM many times over, more of the same changes nothing.
    const auto load = [](const Product& p) {
      return std::min(p.matrices(), (std::int64_t{1} << 23) / (p.m * p.n) + 1);
    };
    double distance = doublings(x.m, y.m) + doublings(x.n, y.n) + doublings(x.k, y.k);
    distance += 0.5 * doublings(load(x), load(y)) + 0.01 * doublings(x.matrices(), y.matrices());
    distance += layout_distance(x.a, x.lines_a(), y.a, y.lines_a(), x.in.bytes);
    distance += layout_distance(x.b, x.lines_b(), y.b, y.lines_b(), x.in.bytes);
    distance += layout_distance(x.c, x.lines_c(), y.c, y.lines_c(), x.out.bytes);
    if (x.b_is_a != y.b_is_a) distance += 1;
    if ((x.distinct(x.a) == 1) != (y.distinct(y.a) == 1)) distance += 0.5;
    if ((x.distinct(x.b) == 1) != (y.distinct(y.b) == 1)) distance += 0.5;
    if (x.batch.size() != y.batch.size()) distance += 0.25;
    if (x.reads_c != y.reads_c) distance += 0.25;
    return distance + (x.in == y.in ? 0 : 0.05);
  }
};

}  // namespace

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

const Operation& operation() {
  static const GemmOperation instance;
  return instance;
}

}  // namespace shapetune::impl::gemm
