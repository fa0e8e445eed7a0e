// The family of built-in kernels, which take any product and need no compiler.
#include "gemm/general.h"

#include <algorithm>

#include "core/arithmetic.h"
#include "core/operand.h"
#include "cuda/kernel.h"
#include "ops/gemm/cost_model.h"
#include "ops/gemm/operation.h"
#include "ops/gemm/tiling/params.h"

namespace shapetune::impl::gemm {
namespace {

namespace kernel = kernels::gemm_general;

std::int64_t blocks_of_work(const Product& p, bool tiles) {
  if (!tiles) return ceil_div(p.matrices() * p.m * p.n, kernel::threads);
  return p.matrices() * ceil_div(p.m, kernel::tile) * ceil_div(p.n, kernel::tile);
}

double time_us(const Product& p, bool tiles, const GpuLimits& gpu) {
  const double rate =
      tiles ? 0.25 * hardware::multiply_adds_per_cycle(p.in == f64 ? Work::Unit::f64 : Work::Unit::f32, gpu)
            : 4;
  const double outputs = tiles ? kernel::tile * kernel::tile : kernel::threads;
  const auto k = static_cast<double>(tiles ? round_up(p.k, kernel::depth) : p.k);
  const auto waves = static_cast<double>(blocks_of_work(p, tiles)) / gpu.sm_count;
  const double latency = tiles ? 2000 + 100 * k : 1500 + 150 * k;
  const double cycles = std::max(latency, waves * outputs * (k + 4) / rate);
  return hardware::launch_us +
         std::max(2.5 * hardware::memory_us(work_of(p), gpu), cycles / hardware::cycles_per_us);
}

class GeneralFamily : public Family {
 public:
  GeneralFamily() : Family("general", {{"tiles", 0, 1}}) {}

  bool is_prebuilt() const override { return true; }

 private:
  bool is_worth_timing(const Problem& problem, const Choice& choice) const override {
    return choice == general_choice_for(product_of(problem));
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Product& p = product_of(problem);
    const bool tiles = choice["tiles"] != 0;
    const std::string entry =
        std::string(tiles ? "gemm_tiles_" : "gemm_elements_") + (p.in == f64 ? "f64" : "f32");
    const kernel::Args args{geometry_of(p), scalar_of(p.in), scalar_of(p.out), p.reads_c};
    lowering.order = order_of(p, {});
    lowering.add(
        launch_of(builtin_kernel("gemm/builtin.cu", entry),
                  {std::min<std::int64_t>(blocks_of_work(p, tiles), gpu.sm_count * 256)}, kernel::threads,
                  tiles ? kernel::shared_bytes(kernels::accumulator_of(args.in)) : 0, args),
        time_us(p, tiles, gpu));
  }
};

}  // namespace

const Family& general_family() { return family_instance<GeneralFamily>(); }

Choice general_choice_for(const Product& product) {
  static const GpuLimits gpu = typical_gpu(90);
  return general_family().choice({time_us(product, true, gpu) < time_us(product, false, gpu)});
}

}  // namespace shapetune::impl::gemm
