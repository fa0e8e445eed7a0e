// What the two tensor-core families share: their kernels, the Frame, and the exact kernel that follows them.
#pragma once

#include "ops/pairwise/families/launches.h"
#include "pairwise/tensor/layout.h"

namespace shapetune::impl::pairwise {

using TensorArgs = kernels::pairwise_tensor::Args;

inline constexpr int max_tensor_k = 16384;
inline constexpr std::int64_t max_prepared_bytes = 256 << 20;

/// Whether the metric follows from a product of the rows.
bool is_product(const Pairing& pairing);

/// Near neighbours among points of fewer coordinates are closer together than f16 can tell.
inline int least_filtered_k(const Pairing& p) { return p.count > warp_size ? 3 : 8; }
/// With fewer coordinates subtraction is as fast, or the formula's error would show in a wide output.
inline int least_matrix_k(const Pairing& p) { return p.output.bytes == 2 ? 9 : 32; }

/// See Operation::hard_inputs.
std::optional<Recipe> hard_inputs_for(const Pairing& pairing);

/// Why neither family can take the Pairing; null if one may.
const char* why_no_tensor_cores(const Pairing& pairing, const GpuLimits& gpu);

inline constexpr kernels::Scalar float_types[] = {kernels::Scalar::f16, kernels::Scalar::bf16,
                                                  kernels::Scalar::f32, kernels::Scalar::f64};

/// `pairwise/tensor/<name>.cuh`.
KernelSource tensor_source(const std::string& name, const kernels::pairwise_tensor::Config& config,
                           int threads, int min_blocks);
KernelSource frame_source(kernels::Scalar input);
KernelSource prepare_source(kernels::Scalar input);

/// Whether the operand's rows move in accesses of 16 bytes.
bool has_whole_vectors(const Pairing& pairing, int slot);

/// Adds the Frames and the summaries, and reserves their workspace after `partial_bytes` for the exact
/// kernel.
TensorArgs start_tensor_launches(const Launches& launches, double partial_bytes, float centring_gain);

/// The launch that writes the slabs of so many tiles to the workspace, and its time.
void add_prepare(const Launches& launches, std::int64_t tiles, const TensorArgs& args);
double prepare_us(const Pairing& pairing, std::int64_t tiles, int parts, const GpuLimits& gpu);

/// An SM's cycles to bring a slab of so many rows of an operand into its Frame, and a block's wait for them.
struct SlabCost {
  double cycles;
  double latency;
};
SlabCost slab_cost(const Pairing& pairing, int slot, std::int64_t rows, const GpuLimits& gpu);

/// Of blocks that each keep an SM busy for `cycles`, and wait for `latency` more while another may run.
double blocks_us(std::int64_t blocks, int resident, double cycles, double latency, double memory_bytes,
                 const GpuLimits& gpu);

}  // namespace shapetune::impl::pairwise
