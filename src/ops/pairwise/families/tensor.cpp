// The matrix of distances through a product on tensor cores.
#include "ops/pairwise/prebuilt/rule.h"
#include "ops/pairwise/tensor/parts.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_matrix;
using kernels::Scalar;

/// A long sum errs more, and its pairs seldom cancel so far by chance.
float least_share(const Pairing& p) {
  if (p.output.bytes == 2) return p.k >= 32 ? 0.25F : 0.0625F;
  return p.k >= 96 ? 0.5F : 0.25F;
}

KernelSource matrix_source(Scalar input, int arch) {
  const bool is_f64 = input == Scalar::f64;
  return tensor_source("matrix", {input, arch == 90 && !is_f64}, kernel::threads, is_f64 ? 1 : 2);
}

double matrix_us(const Pairing& p, const TensorArgs& args, const GpuLimits& gpu) {
  const Grid& grid = args.grid;
  const bool is_f64 = p.input == f64, is_prepared = args.parts > 0;
  const std::int64_t rows = ceil_div(p.m, grid.tiles_m), columns = ceil_div(p.n, grid.tiles_n);
  const SlabCost a = slab_cost(p, slot_a, rows, gpu), b = slab_cost(p, slot_b, columns, gpu);
  const bool is_split = p.input == f32 || p.metric.kind == MetricKind::correlation;
  const int depth = is_f64 ? 16 : kernel::slab_k;
  const double product =
      (is_f64 || !is_split ? 1.0 : 3.0) * depth * (rows > 64 ? 128 : 64) * kernel::tile /
      hardware::multiply_adds_per_cycle(is_f64 ? Work::Unit::tensor_f64 : Work::Unit::tensor_f16, gpu);
  const auto steps = static_cast<double>(ceil_div(p.k, depth));
  const double converting = is_prepared ? (is_split ? 800 : 500)
                                        : (a.cycles + b.cycles) * (is_f64     ? 0.5
                                                                   : is_split ? 1.3
                                                                              : 1);
  const double writing = (is_prepared ? 1000 : 1800) + (p.metric.kind == MetricKind::l2 ? 22 : 15) *
                                                           static_cast<double>(rows) *
                                                           (is_f64 ? f64_slots(gpu) : 1);
  const int resident =
      gpu.resident_blocks(kernel::threads, kernel::shared_bytes(Scalar::f32), is_f64 ? 255 : 128);
  constexpr double ramp_us = 5;  // by which short calls on an H100 exceed the rest of the estimate
  return ramp_us + blocks_us(p.entries() * grid.tiles_m * grid.tiles_n, resident,
                             steps * (converting + product) + writing,
                             3000 + steps * (is_f64        ? 1500
                                             : is_prepared ? (args.has_spares ? 200 : 1000)
                                                           : a.latency + b.latency),
                             costs_of(p, gpu).bytes(), gpu);
}

/// Converts each row once, before the blocks that share it.
void prepare(const Launches& launches, TensorArgs& args) {
  Lowering& lowering = launches.lowering;
  const Pairing& p = launches.pairing;
  const std::int64_t tiles_a = p.entries() * args.grid.tiles_m, tiles_b = p.entries() * args.grid.tiles_n;
  // Few tiles are divided along k, until they fill the card.
  args.parts = static_cast<short>(
      std::clamp<std::int64_t>(3 * reference_sm_count / (tiles_a + tiles_b), 1, args.slabs));
  const std::int64_t tile_bytes = std::int64_t{args.slabs} * 2 * kernel::slab_bytes,
                     length_bytes = std::int64_t{sizeof(float)} * args.parts * kernel::tile;
  lowering.require(p.input != f64, "rows of f64 are multiplied as they are");
  lowering.require((tiles_a + tiles_b) * tile_bytes <= max_prepared_bytes,
                   "a and b would take more than 256 MiB in f16");
  args.search.bands = static_cast<int>(tiles_a);
  args.at.slabs_a = reserve(lowering, tiles_a * tile_bytes);
  args.at.slabs_b = reserve(lowering, tiles_b * tile_bytes);
  args.at.lengths_a = reserve(lowering, tiles_a * length_bytes);
  args.at.lengths_b = reserve(lowering, tiles_b * length_bytes);
  add_prepare(launches, tiles_a + tiles_b, args);
}

class TensorFamily : public Family {
 public:
  TensorFamily() : Family("tensor", {{"prepares", 0, 1}}) {}

  bool is_prebuilt() const override { return true; }

  std::vector<KernelSource> prebuilt_kernels(int arch) const override {
    std::vector<KernelSource> kernels;
    for (const Scalar input : float_types) {
      if (arch >= 80)
        kernels.insert(kernels.end(),
                       {frame_source(input), prepare_source(input), matrix_source(input, arch)});
    }
    return kernels;
  }

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    if (p.searches() || p.metric.kind == MetricKind::dot) return "it only forms matrices of distances";
    return p.k < least_matrix_k(p) ? "k is too short" : why_no_tensor_cores(p, gpu);
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const Scalar accumulator = kernels::accumulator_of(scalar_of(p.input));
    TensorArgs args = start_tensor_launches(launches, 0, 1.4F);
    args.least_share = least_share(p);
    const std::int64_t tiles = launches.blocks_of(args.grid);
    args.at.doubts = reserve(lowering, tiles);
    if (choice["prepares"] != 0) prepare(launches, args);
    args.has_spares = static_cast<short>(p.input != f64 && args.slabs > 1 && tiles <= gpu.sm_count &&
                                         kernel::shared_bytes_with_spares <= gpu.shared_bytes_per_block);
    lowering.add(
        launch_of(matrix_source(args.layout.input, gpu.arch), {tiles}, kernel::threads,
                  args.has_spares ? kernel::shared_bytes_with_spares : kernel::shared_bytes(accumulator),
                  args),
        matrix_us(p, args, gpu));
    launches.spread_last_grid(args.grid);
    // Each exact tile lies within one of ours.
    add_prebuilt(launches, {prebuilt_config(p, p.input == f64 ? 4 : 8).value(), 16, 16, 32, 1},
                 args.at.doubts);
  }
};

}  // namespace

const Family& tensor_family() { return family_instance<TensorFamily>(); }

}  // namespace shapetune::impl::pairwise
