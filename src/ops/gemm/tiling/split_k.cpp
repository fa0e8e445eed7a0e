// The two passes of a product whose k is split among blocks.
#include "ops/gemm/tiling/split_k.h"

#include "core/arithmetic.h"
#include "gemm/split_k.h"
#include "ops/gemm/cost_model.h"

namespace shapetune::impl::gemm {

DType sum_dtype(const Product& p) { return p.in == f64 ? f64 : f32; }
std::int64_t outputs_of(const Product& p) { return p.matrices() * p.m * p.n; }
std::int64_t split_length(const Product& p, const TileShape& params) {
  return round_up(ceil_div(p.k, params.split_k), params.tile_k);
}
int split_count(const Product& p, const TileShape& params) {
  return static_cast<int>(ceil_div(p.k, split_length(p, params)));
}

Product first_pass(Product p, const TileShape& params) {
  if (params.split_k == 1) return p;
  p.out = sum_dtype(p);
  p.reads_c = false;
  p.c = {.row_stride = p.n, .column_stride = 1, .batch_strides = p.batch};
  std::int64_t stride = p.m * p.n;
  for (int dim = p.batch.size() - 1; dim >= 0; --dim) {
    p.c.batch_strides[dim] = stride;
    stride *= p.batch[dim];
  }
  p.c.alignment = alignment_of(static_cast<std::uint64_t>(stride) * p.out.bytes);
  return p;
}

void add_reduction(Lowering& lowering, const Product& p, int splits, const GpuLimits& gpu) {
  namespace kernel = kernels::gemm_split_k;
  const int lanes = std::clamp<int>(static_cast<int>(std::bit_floor<unsigned>(splits)) / 4, 1, 32);
  const kernel::Args args{{geometry_of(p), scalar_of(p.in), scalar_of(p.out), p.reads_c}, splits, lanes};
  lowering.recipe.workspace_bytes = static_cast<std::size_t>(outputs_of(p)) * splits * sum_dtype(p).bytes;
  const double bytes_per_sm = 2.0 * static_cast<double>(lowering.recipe.workspace_bytes) / gpu.sm_count;
  lowering.add(
      launch_of(builtin_kernel("gemm/builtin.cu", p.in == f64 ? "gemm_split_k_f64" : "gemm_split_k_f32"),
                {ceil_div(outputs_of(p), kernel::threads / lanes)}, kernel::threads,
                kernel::threads * static_cast<int>(sum_dtype(p).bytes), args),
      hardware::launch_us + cycles_to_arrive(bytes_per_sm) / hardware::cycles_per_us);
}

void require_split_fits(Lowering& lowering, const Product& p, const TileShape& params) {
  lowering.require(split_length(p, params) <= longest_split, "k needs more parts");
  lowering.require(params.split_k == 1 || params.split_k <= most_splits(p),
                   "the parts would take more than 32 MiB");
}

std::int64_t most_splits(const Product& p) {
  constexpr std::int64_t most_workspace = 32 << 20;
  return most_workspace / sum_dtype(p).bytes / outputs_of(p);
}

}  // namespace shapetune::impl::gemm
