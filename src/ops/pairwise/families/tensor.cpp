// The matrix of distances through a product on tensor cores.
#include "ops/pairwise/prebuilt/rule.h"
#include "ops/pairwise/tensor/parts.h"

namespace shapetune::impl::pairwise {
namespace {

namespace kernel = kernels::pairwise_matrix;
using kernels::Scalar;

/// With fewer coordinates subtraction is as fast, or the formula's error would show in a wide output.
int least_k(const Pairing& p) { return p.output.bytes == 2 ? 9 : 32; }

/// A long sum errs more, and its pairs seldom cancel so far by chance.
float least_share(const Pairing& p) {
  if (p.output.bytes == 2) return p.k >= 32 ? 0.25F : 0.0625F;
  return p.k >= 96 ? 0.5F : 0.25F;
}

KernelSource matrix_source(Scalar input, int arch) {
  const bool is_f64 = input == Scalar::f64;
  return tensor_source("matrix", {input, arch == 90 && !is_f64}, kernel::threads, is_f64 ? 1 : 2);
}

double matrix_us(const Pairing& p, const Grid& grid, const GpuLimits& gpu) {
  const bool is_f64 = p.input == f64;
  const std::int64_t rows = ceil_div(p.m, grid.tiles_m), columns = ceil_div(p.n, grid.tiles_n);
  const SlabCost a = slab_cost(p, slot_a, rows, gpu), b = slab_cost(p, slot_b, columns, gpu);
  const bool is_split = p.input == f32 || p.metric.kind == MetricKind::correlation;
  const int depth = is_f64 ? 16 : kernel::slab_k;
  const double product =
      (is_f64 || !is_split ? 1.0 : 3.0) * depth * (rows > 64 ? 128 : 64) * kernel::tile /
      hardware::multiply_adds_per_cycle(is_f64 ? Work::Unit::tensor_f64 : Work::Unit::tensor_f16, gpu);
  const auto steps = static_cast<double>(ceil_div(p.k, depth));
  const double converting = (a.cycles + b.cycles) * (is_f64 ? 0.5 : is_split ? 1.3 : 1);
  const double writing = 2000 + 28 * static_cast<double>(rows) * (is_f64 ? f64_slots(gpu) : 1);
  const int resident =
      gpu.resident_blocks(kernel::threads, kernel::shared_bytes(Scalar::f32), is_f64 ? 255 : 128);
  return blocks_us(p.entries() * grid.tiles_m * grid.tiles_n, resident,
                   steps * (converting + product) + writing,
                   3000 + steps * (is_f64 ? 1500 : a.latency + b.latency), costs_of(p, gpu).bytes(), gpu);
}

class TensorFamily : public Family {
 public:
  TensorFamily() : Family("tensor", {}) {}

  bool is_prebuilt() const override { return true; }

  std::vector<KernelSource> prebuilt_kernels(int arch) const override {
    std::vector<KernelSource> kernels;
    for (const Scalar input : float_types) {
      if (arch >= 80) kernels.insert(kernels.end(), {frame_source(input), matrix_source(input, arch)});
    }
    return kernels;
  }

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    if (p.searches() || p.metric.kind == MetricKind::dot) return "it only forms matrices of distances";
    return p.k < least_k(p) ? "k is too short" : why_no_tensor_cores(p, gpu);
  }

  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    const Launches launches{lowering, p, gpu};
    const Scalar accumulator = kernels::accumulator_of(scalar_of(p.input));
    TensorArgs args = start_tensor_launches(launches, 0, 1.4F);
    args.least_share = least_share(p);
    const std::int64_t tiles = launches.blocks_of(args.grid);
    args.at.doubts = reserve(lowering, tiles);
    lowering.add(launch_of(matrix_source(args.layout.input, gpu.arch), {tiles}, kernel::threads,
                           kernel::shared_bytes(accumulator), args),
                 matrix_us(p, args.grid, gpu));
    launches.spread_last_grid(args.grid);
    // Each exact tile lies within one of ours.
    add_prebuilt(launches, {prebuilt_config(p, p.input == f64 ? 4 : 8).value(), 16, 16, 32, 1},
                 args.at.doubts);
  }
};

}  // namespace

const Family& tensor_family() { return family_instance<TensorFamily>(); }

}  // namespace shapetune::impl::pairwise
