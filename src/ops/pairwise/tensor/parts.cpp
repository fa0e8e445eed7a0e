// Plans the launches that come before a tensor-core kernel. The costs were fitted to an H100.
#include "ops/pairwise/tensor/parts.h"

#include "ops/pairwise/prebuilt/rule.h"

namespace shapetune::impl::pairwise {
namespace {

namespace tensor = kernels::pairwise_tensor;

int width_of(const Pairing& p, int slot) { return access_width(p, slot, max_alignment); }

}  // namespace

bool is_product(const Pairing& p) {
  using enum MetricKind;
  return holds(set_of(l2, sq_l2, cosine, correlation, dot), p.metric.kind);
}

const char* why_no_tensor_cores(const Pairing& p, const GpuLimits& gpu) {
  if (!is_product(p)) return "the metric is no product";
  if (gpu.arch < 80) return "it needs sm_80";
  if (p.k > max_tensor_k) return "k is more than 16,384";
  if (p.entries() * std::max(p.m, p.n) > INT32_MAX / 2) return "it numbers rows in 30 bits";
  return why_not_prebuilt(p);
}

KernelSource tensor_source(const std::string& name, const tensor::Config& config, int threads,
                           int min_blocks) {
  KernelSource source =
      kernel_source("pairwise/tensor/" + name + ".cuh", "pairwise_" + name, config, threads, min_blocks);
  source.arch_specific = config.uses_wgmma != 0;
  return source;
}

KernelSource frame_source(kernels::Scalar input) {
  return tensor_source("frame", {input}, tensor::threads, 2);
}

KernelSource prepare_source(kernels::Scalar input) {
  return tensor_source("prepare", {input}, tensor::threads, 3);
}

bool has_whole_vectors(const Pairing& p, int slot) {
  return width_of(p, slot) * p.input.bytes == max_alignment;
}

TensorArgs start_tensor_launches(const Launches& launches, double partial_bytes, float centring_gain) {
  const Pairing& p = launches.pairing;
  const kernels::Scalar accumulator = kernels::accumulator_of(scalar_of(p.input));
  launches.lowering.recipe.workspace_bytes = summary_bytes(p.metric.kind, layout_of(p));
  launches.reserve_partials(partial_bytes, true);
  const Args tiles = launches.tiled_args(tensor::tile, tensor::tile);
  TensorArgs args{.layout = tiles.layout,
                  .grid = tiles.grid,
                  .slabs = static_cast<short>(ceil_div(p.k, tensor::slab_k)),
                  .width_a = width_of(p, slot_a),
                  .width_b = width_of(p, slot_b),
                  .centring_gain = centring_gain};
  args.at.frames = reserve(launches.lowering, p.entries() * std::int64_t{sizeof(tensor::Frame)});
  args.at.late = reserve(launches.lowering, p.entries());
  args.at.shifts =
      reserve(launches.lowering, p.entries() * args.slabs * tensor::slab_k * size_of(accumulator));
  // With many entries, fewer threads to each keep more of them in flight.
  const int threads = std::max(
      power_of_two_for(std::min<std::int64_t>(p.k, reference_sm_count * 512 / p.entries()), tensor::threads),
      warp_size);
  const auto rounds = static_cast<double>(ceil_div(p.k, threads));
  const double readings = normalises(p.metric.kind) ? 2 : 1;
  launches.add(frame_source(args.layout.input),
               {.blocks = p.entries(),
                .threads = threads,
                .shared_bytes = kernels::pairwise_frame::shared_bytes,
                .registers = 128,
                .slots = readings * (1200 + 300 * rounds),
                .round_trips = 1.5 + readings * rounds},
               args);
  launches.add_summaries(true, tensor::may_normalise_late(args.layout)
                                   ? args.at.late
                                   : kernels::pairwise_summarise::none_skipped);
  return args;
}

void add_prepare(const Launches& launches, std::int64_t tiles, const TensorArgs& args) {
  launches.lowering.add(launch_of(prepare_source(args.layout.input), {tiles, args.parts}, tensor::threads,
                                  kernels::pairwise_prepare::shared_bytes, args),
                        prepare_us(launches.pairing, tiles, args.parts, launches.gpu));
}

double prepare_us(const Pairing& p, std::int64_t tiles, int parts, const GpuLimits& gpu) {
  const SlabCost cost = slab_cost(p, slot_b, tensor::tile, gpu);
  const auto slabs = static_cast<double>(ceil_div(p.k, tensor::slab_k));
  const double written = p.searches() || p.input.bytes == 2 ? 1 : 2;
  const double bytes =
      static_cast<double>(tiles) * slabs * tensor::slab_bytes * (written + p.input.bytes / 2.0);
  const double each = std::ceil(slabs / parts);
  return blocks_us(tiles * parts, 2, each * cost.cycles, 2000 + each * cost.latency, bytes, gpu);
}

SlabCost slab_cost(const Pairing& p, int slot, std::int64_t rows, const GpuLimits& gpu) {
  const bool is_verbatim = p.input == f16 && p.metric.kind != MetricKind::correlation;
  const double converting = p.input == f64 ? 3 * f64_slots(gpu) : is_verbatim ? 2 : 3.5;
  const double staging = has_whole_vectors(p, slot)               ? 0.5
                         : p.places[slot].column != 1             ? 12
                         : width_of(p, slot) * p.input.bytes == 2 ? 4.5
                                                                  : 3;
  const double per_row = converting + staging + (p.metric.kind == MetricKind::correlation ? 3 : 0);
  return {250 + per_row * static_cast<double>(round_up(std::min<std::int64_t>(rows, tensor::tile), 32)),
          p.input == f64 ? 1800.0 : 1000.0};
}

double blocks_us(std::int64_t blocks, int resident, double cycles, double latency, double memory_bytes,
                 const GpuLimits& gpu) {
  const std::int64_t per_sm = ceil_div(blocks, gpu.sm_count);
  const double busy = static_cast<double>(per_sm) * cycles;
  const double waiting = static_cast<double>(ceil_div(per_sm, std::max(resident, 1))) * (cycles + latency);
  return hardware::launch_us +
         hardware::overlapped({busy / hardware::cycles_per_us, waiting / hardware::cycles_per_us,
                               1.1 * hardware::memory_us(memory_bytes, gpu)});
}

}  // namespace shapetune::impl::pairwise
