// Says which products cuBLAS can take, how long it is likely to need, and in which calls.
#include "ops/gemm/families/blas_call.h"

#include <algorithm>
#include <climits>

#include "core/arithmetic.h"
#include "core/hardware.h"
#include "ops/gemm/cost_model.h"

namespace shapetune::impl::gemm {
namespace {

/// Some of cuBLAS's kernels fail on a batch past the grid's 65,535. A multiple of 16 keeps the alignment.
constexpr std::int64_t most_in_a_part = 65520;
constexpr std::int64_t most_outer_matrices = 1024;

int longest_dimension(const Product& p) {
  return static_cast<int>(std::max_element(p.batch.begin(), p.batch.end()) - p.batch.begin());
}

std::int64_t outer_matrices(const Product& p) {
  return p.batch.empty() ? 1 : p.matrices() / p.batch[longest_dimension(p)];
}

int alignment_throughout(const Matrix& matrix, const Lines& lines, DType dtype) {
  int alignment =
      std::min(matrix.alignment, alignment_of(static_cast<std::uint64_t>(lines.stride * dtype.bytes)));
  for (const std::int64_t stride : matrix.batch_strides) {
    alignment = std::min(alignment, alignment_of(static_cast<std::uint64_t>(stride * dtype.bytes)));
  }
  return alignment;
}

BlasCall::Side side_of(const Matrix& matrix, const Lines& lines, DType dtype, int strided) {
  return {.operation = matrix.conjugated  ? CUBLAS_OP_C
                       : lines.transposed ? CUBLAS_OP_T
                                          : CUBLAS_OP_N,
          .width = static_cast<int>(lines.width),
          .lines = static_cast<int>(lines.count),
          .ld = static_cast<int>(lines.stride),
          .stride = matrix.batch_strides[strided],
          .alignment = alignment_throughout(matrix, lines, dtype)};
}

cudaDataType type_of(DType dtype) {
  if (is_complex(dtype)) return dtype == c64 ? CUDA_C_32F : CUDA_C_64F;
  if (dtype == f16) return CUDA_R_16F;
  if (dtype == bf16) return CUDA_R_16BF;
  return dtype == f32 ? CUDA_R_32F : CUDA_R_64F;
}

}  // namespace

const char* why_not_blas(const Product& p) {
  if (p.k == 0) return "there is no product, only a scaling of the output";
  for (const Lines& lines : {p.lines_a(), p.lines_b(), p.lines_c()}) {
    if (!lines.fits_blas()) return "cuBLAS needs rows or columns that are contiguous and do not overlap";
    if (lines.stride > INT_MAX || lines.count > INT_MAX) return "cuBLAS takes sizes below 2^31";
  }
  for (const Matrix* matrix : {&p.a, &p.b, &p.c}) {
    const Dims& strides = matrix->batch_strides;
    if (std::any_of(strides.begin(), strides.end(), [](std::int64_t stride) { return stride < 0; })) {
      return "cuBLAS takes no negative stride";
    }
    if (matrix->pointers != p.c.pointers) return "cuBLAS takes three pointer batches or none";
  }
  if ((p.a.conjugated && !p.lines_a().transposed) || (p.b.conjugated && !p.lines_b().transposed))
    return "cuBLAS conjugates only what it transposes";
  if (p.c.pointers && (p.in.bytes == 2 || p.precision == Precision::tf32)) {
    return "cuBLAS's tensor-core kernels assume more alignment than a pointer batch promises";
  }
  if (outer_matrices(p) > most_outer_matrices) return "the batch dimensions would take too many cuBLAS calls";
  return nullptr;
}

double blas_estimate_us(const Product& p, const GpuLimits& gpu) {
  const Work::Unit unit = work_of(p).unit;
  // cuBLAS cannot see a batch's pointers either. It picks its kernel by the rows alone, and trusts the
  // caller.
  const auto is_aligned = [](const Matrix& matrix, const Lines& lines, DType dtype) {
    return matrix.pointers ? lines.stride * dtype.bytes % max_alignment == 0
                           : alignment_throughout(matrix, lines, dtype) == max_alignment;
  };
  const bool aligned = is_aligned(p.a, p.lines_a(), p.in) && is_aligned(p.b, p.lines_b(), p.in) &&
                       is_aligned(p.c, p.lines_c(), p.out);
  const bool narrow = unit == Work::Unit::tensor_f16 || unit == Work::Unit::tensor_tf32;
  // Its fast kernels have large tiles and, on tensor cores, need 16-byte rows.
  const auto cycles_with = [&](std::int64_t tile, double efficiency) {
    const auto tiles = static_cast<double>(p.matrices() * ceil_div(p.m, tile) * ceil_div(p.n, tile));
    const double rate =
        hardware::multiply_adds_per_cycle(unit, gpu) * efficiency * (narrow && !aligned ? 0.12 : 1);
    // A tile pays for its whole epilogue, however little of it lies inside the matrix.
    const double per_element =
        static_cast<double>(round_up(p.k, 16)) * (is_complex(p.in) ? 4 : 1) / rate + p.out.bytes / 32.0;
    return (tiles / gpu.sm_count + 0.4) * (static_cast<double>(tile * tile) * per_element + 150);
  };
  const double cycles = std::min(
      {cycles_with(128, unit == Work::Unit::f32 ? 0.85 : 0.95), cycles_with(64, 0.55), cycles_with(32, 0.6)});
  const double moving = hardware::memory_us(work_of(p), gpu) *
                        (aligned           ? 1.15
                         : p.in.bytes == 2 ? 2.4
                                           : 1.4) *
                        (p.b_is_a ? 1.3 : 1);
  return 3 * hardware::launch_us * static_cast<double>(outer_matrices(p)) +
         std::max(moving, cycles / hardware::cycles_per_us);
}

BlasCall::BlasCall(const Product& product)
    : product_(with_a_batch(product)), strided_(longest_dimension(product_)) {
  const Product& p = product_;
  m = static_cast<int>(p.n);
  n = static_cast<int>(p.m);
  k = static_cast<int>(p.k);
  first = side_of(p.b, p.lines_b(), p.in, strided_);
  second = side_of(p.a, p.lines_a(), p.in, strided_);
  result = side_of(p.c, p.lines_c(), p.out, strided_);
  in = type_of(p.in);
  out = type_of(p.out);
  scale = p.in.bytes == 2 ? CUDA_R_32F : in;
  compute = part_of(p.in) == f64 ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F;
  if (p.precision == Precision::tf32) compute = CUBLAS_COMPUTE_32F_FAST_TF32;
  longest_part = static_cast<int>(std::min(p.batch[strided_], most_in_a_part));
  last_part = static_cast<int>((p.batch[strided_] - 1) % longest_part + 1);
  pointer_batch = p.c.pointers;
}

void BlasCall::for_each_part(const Buffers& buffers,
                             const std::function<void(const Buffers&, int)>& call) const {
  const Product& p = product_;
  const std::int64_t length = p.batch[strided_], outer_count = outer_matrices(p);
  for (std::int64_t outer = 0; outer < outer_count; ++outer) {
    for (std::int64_t start = 0; start < length; start += longest_part) {
      const auto offset = [&](const Matrix& matrix, DType dtype) {
        std::int64_t elements = start * matrix.batch_strides[strided_], rest = outer;
        for (int dim = 0; dim < p.batch.size(); ++dim) {
          if (dim == strided_) continue;
          elements += rest % p.batch[dim] * matrix.batch_strides[dim];
          rest /= p.batch[dim];
        }
        return elements * static_cast<std::int64_t>(pointer_batch ? sizeof(void*) : dtype.bytes);
      };
      Buffers part = buffers;
      part.operands[slot_out] = static_cast<char*>(buffers[slot_out]) + offset(p.c, p.out);
      part.operands[slot_a] = static_cast<char*>(buffers[slot_a]) + offset(p.a, p.in);
      part.operands[slot_b] = static_cast<char*>(buffers[slot_b]) + offset(p.b, p.in);
      if (!p.reads_c)
        part.scalars.values[scalar_beta] = part.scalars.values[scalar_beta + imaginary_offset] = 0;
      call(part, start + longest_part < length ? longest_part : last_part);
    }
  }
}

}  // namespace shapetune::impl::gemm
