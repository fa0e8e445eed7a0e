// Plans the launches that come before a tensor-core kernel. The costs were fitted to an H100.
#include "ops/pairwise/tensor/parts.h"

#include "ops/pairwise/prebuilt/rule.h"

namespace shapetune::impl::pairwise {
namespace {

namespace tensor = kernels::pairwise_tensor;

bool has_aligned_rows(const Pairing& p, int slot) {
  const Placement& place = p.places[slot];
  const auto is_whole = [&](std::int64_t stride) { return stride * p.input.bytes % max_alignment == 0; };
  return place.column == 1 && place.alignment >= max_alignment && (p.rows(slot) == 1 || is_whole(place.row)) &&
         std::ranges::all_of(place.batch, is_whole);
}

}  // namespace

const char* why_no_tensor_cores(const Pairing& p, const GpuLimits& gpu) {
  using enum MetricKind;
  if (!holds(set_of(l2, sq_l2, cosine, correlation, dot), p.metric.kind)) return "the metric is no product";
  if (gpu.arch < 80) return "it needs sm_80";
  if (p.k > max_tensor_k) return "k is more than 16,384";
  if (p.entries() * std::max(p.m, p.n) > INT32_MAX / 2) return "it numbers rows in 30 bits";
  return why_not_prebuilt(p);
}

KernelSource tensor_source(const std::string& name, kernels::Scalar accumulator, int threads, int min_blocks) {
  return kernel_source("pairwise/tensor/" + name + ".cuh", "pairwise_" + name, tensor::Config{accumulator},
                       threads, min_blocks);
}

KernelSource product_source(const std::string& name, tensor::Config config, int arch, int min_blocks) {
  config.uses_wgmma = config.uses_wgmma && arch == 90;
  KernelSource source = kernel_source("pairwise/tensor/" + name + ".cuh", "pairwise_" + name, config,
                                      tensor::threads, min_blocks);
  source.arch_specific = config.uses_wgmma;
  return source;
}

KernelSource frame_source(kernels::Scalar accumulator) {
  return tensor_source("frame", accumulator, tensor::threads, 1);
}

std::int64_t reserve(Lowering& lowering, std::int64_t bytes) {
  const auto offset = round_up(static_cast<std::int64_t>(lowering.recipe.workspace_bytes), 256);
  lowering.recipe.workspace_bytes = offset + bytes;
  return offset;
}

TensorArgs start_tensor_launches(const Launches& launches, double partial_bytes, float centring_gain) {
  const Pairing& p = launches.pairing;
  const kernels::Scalar accumulator = kernels::accumulator_of(scalar_of(p.input));
  launches.add_summaries(true);
  launches.reserve_partials(partial_bytes, true);
  const Args tiles = launches.tiled_args(tensor::tile, tensor::tile);
  TensorArgs args{.layout = tiles.layout,
                  .grid = tiles.grid,
                  .is_aligned_a = has_aligned_rows(p, slot_a),
                  .is_aligned_b = has_aligned_rows(p, slot_b),
                  .centring_gain = centring_gain};
  args.at.frames = reserve(launches.lowering, p.entries() * std::int64_t{sizeof(tensor::Frame)});
  args.at.shifts = reserve(launches.lowering, p.entries() * args.slabs() * tensor::slab_k * size_of(accumulator));
  const auto rounds = static_cast<double>(ceil_div(p.k, tensor::threads));
  launches.add(frame_source(accumulator),
               {.blocks = p.entries(),
                .threads = tensor::threads,
                .shared_bytes = kernels::pairwise_frame::shared_bytes,
                .registers = 96,
                .slots = 900 + 300 * rounds,
                .round_trips = 1 + rounds},
               args);
  return args;
}

SlabCost slab_cost(const Pairing& p, int slot, std::int64_t rows, const GpuLimits& gpu) {
  const double per_row = (p.input == f64 ? 3 * f64_slots(gpu) : 3.5) + (normalises(p.metric.kind) ? 1.5 : 0) +
                         (has_aligned_rows(p, slot) ? 0 : p.places[slot].column == 1 ? 3.5 : 12);
  return {100 + per_row * static_cast<double>(round_up(std::min<std::int64_t>(rows, tensor::tile), 32)),
          p.input == f64 ? 1800.0 : 1000.0};
}

double blocks_us(std::int64_t blocks, int resident, double cycles, double latency, double memory_bytes,
                 const GpuLimits& gpu) {
  const std::int64_t per_sm = ceil_div(blocks, gpu.sm_count);
  const double busy = static_cast<double>(per_sm) * cycles;
  const double waiting = static_cast<double>(ceil_div(per_sm, resident)) * (cycles + latency);
  return hardware::launch_us + hardware::overlapped({busy / hardware::cycles_per_us,
                                                     waiting / hardware::cycles_per_us,
                                                     1.1 * hardware::memory_us(memory_bytes, gpu)});
}

}  // namespace shapetune::impl::pairwise
