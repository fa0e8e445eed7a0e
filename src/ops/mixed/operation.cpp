// The mixed batch as an Operation, with its one family and its reference.
#include <limits>

#include "core/arithmetic.h"
#include "measure/expected.h"
#include "ops/mixed/problem.h"

namespace shapetune::impl::mixed {
namespace {

namespace kernel = kernels::mixed;

int accumulator_bytes(DType input) { return input == f64 ? 8 : 4; }

kernel::Args args_of(const Mixture& mixture, int kib = 0) {
  return {settings_of(mixture.input, mixture.output, kib), mixture.trans_a, mixture.trans_b};
}

/// Room for the whole k of its larger products, if there can be.
int fitting_kib(const Mixture& mixture) {
  const std::int64_t size = mixture.summary.sizes[2], pitch = std::min<std::int64_t>(size, kernel::tile) | 1;
  const std::int64_t bytes = (2 * pitch * size + kernel::tile) * accumulator_bytes(mixture.input);
  return static_cast<int>(std::clamp<std::int64_t>(ceil_div(bytes, 1024), 4, 12));
}

/// A `kib` of 0 is the tensor cores, which need no shared memory. No other parameter changes the bits.
class WarpsFamily : public Family {
 public:
  WarpsFamily()
      : Family("warps", {{"kib", 0, 12},
                         {"warps", 1, 4, powers_of_two},
                         {"tasks", 1, 16, powers_of_two},
                         {"lead", -1, 1 << 14}}) {}

  bool is_prebuilt() const override { return true; }

  /// Those of a grouped call too, which has no family of its own.
  std::vector<KernelSource> prebuilt_kernels(int arch) const override {
    std::vector<KernelSource> kernels;
    for (const DType input : {f32, f64}) {
      if (!suits_mma(input, {.arch = arch})) continue;
      for (const Listing listing : {Listing::table, Listing::groups})
        kernels.push_back(kernel_of(listing, input, true));
    }
    return kernels;
  }

 private:
  std::vector<Values> candidates(const Problem& problem, const GpuLimits&) const override {
    std::vector<Values> all;
    for (const int kib : {0, fitting_kib(mixture_of(problem))}) {
      for (const int warps : {1, 2, 4}) {
        for (const int tasks : {1, 2, 4, 8}) {
          for (const int lead : {-1, 0, 512, 2048}) all.push_back({kib, warps, tasks, lead});
        }
      }
    }
    return all;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Mixture& mixture = mixture_of(problem);
    const int kib = choice["kib"], warps = choice["warps"], shared_bytes = warps * kib * 1024;
    lowering.require(kib > 0 || suits_mma(mixture.input, gpu),
                     "the f64 tensor cores do not suit this type and GPU");
    kernel::Args args = args_of(mixture, kib);
    args.tasks = choice["tasks"];
    args.lead = choice["lead"];
    const int resident_warps =
        gpu.sm_count * warps * std::max(gpu.resident_blocks(warps * warp_size, shared_bytes, 128), 1);
    // A Summary may hide a few large products, so the grid always fills the card.
    const double wanted_warps = std::max<double>(std::ceil(mixture.tasks() / args.tasks), resident_warps);

    // A warp waits for memory once for its Tasks, and once for each part of a product's k.
    const double size = mixture.mean_size(), width = std::min<double>(size, kernel::tile);
    const double parts =
        kib == 0 ? size / 16
                 : 1 + std::ceil(size * 2 * (width + 1) / (args.settings.capacity - kernel::tile));
    const double waits =
        mixture.tasks() * static_cast<double>(mixture.summary.per_block) * parts + 2 * wanted_warps;
    const double waiting_us =
        waits / resident_warps * hardware::memory_latency_cycles / hardware::cycles_per_us;
    lowering.order = Order{kib == 0};
    lowering.add(
        launch_of(kernel_of(Listing::table, mixture.input, kib == 0),
                  {static_cast<std::int64_t>(std::min<double>(std::ceil(wanted_warps / warps), INT32_MAX))},
                  warps * warp_size, shared_bytes, args),
        hardware::overlapped({hardware::roofline_us(operation().work(problem), gpu), waiting_us}));
  }
};

class MixedOperation : public Operation {
 public:
  MixedOperation() : Operation("matmul_mixed", problem_keys(), {&family_instance<WarpsFamily>()}) {}

  std::span<const OperandSpec> signature(std::size_t) const override { return operand_specs(); }

  Call canonicalise(std::span<const ConstTensorView> views, const Fields& attributes) const override {
    return canonical_call(views, attributes);
  }

  Problem parse(const Fields& fields) const override { return parse_keys(fields); }

  std::vector<Operand> operands(const Problem& problem) const override {
    const Mixture& mixture = mixture_of(problem);
    const Schedule& schedule = mixture.example();
    std::vector<Operand> operands;
    for (const int slot : {slot_out, slot_a, slot_b}) {
      operands.push_back({operand_specs()[slot],
                          slot == slot_out ? mixture.output : mixture.input,
                          {schedule.reaches.at(slot).elements},
                          {1}});
      operands.back().fill.integers = {-1, 1};  // so that long sums stay within f16
    }
    if (mixture.reads_out) operands[slot_out].role = Role::inout;
    operands.push_back({operand_specs()[slot_schedule], i64, {std::ssize(schedule.bytes) / i64.bytes}, {1}});
    operands.back().fill.contents = [problem] { return mixture_of(problem).example().bytes; };
    return operands;
  }

  Work work(const Problem& problem) const override {
    const Mixture& mixture = mixture_of(problem);
    const auto count = static_cast<double>(mixture.summary.count);
    const double size = mixture.mean_size(), blocks = count / static_cast<double>(mixture.summary.per_block);
    return {.device_bytes = size * size *
                            (2 * count * mixture.input.bytes +
                             (mixture.reads_out ? 2 : 1) * blocks * mixture.output.bytes),
            .flops = 2 * count * size * size * size,
            .unit = mixture.input == f64 ? Work::Unit::f64 : Work::Unit::f32};
  }

  Reference reference(const Problem& problem, Pattern pattern) const override {
    const Mixture& mixture = mixture_of(problem);
    const Schedule& schedule = mixture.example();
    kernel::Args args = args_of(mixture);
    args.whole_numbers = pattern == Pattern::integers;
    const KernelSource source = kernel_source(
        "mixed/reference.cuh", "mixed_reference",
        kernels::mixed_reference::Config{args.settings.input, args.settings.output}, kernel::max_threads);
    return {.kind = Reference::Kind::kernel,
            .recipe = {{launch_of(source, {schedule.tasks}, kernel::max_threads, 0, args)},
                       schedule.reaches[slot_out].elements * sizeof(kernels::Expected)},
            .scalars = {args.whole_numbers != 0 ? 2 : 0.5, mixture.reads_out ? -1.0 : 0}};
  }

  Scalars scalars_for_timing(const Problem& problem) const override {
    return {1, mixture_of(problem).reads_out ? 0.5 : 0};
  }

  Choice general_choice(const Problem& problem) const override {
    return families().front()->choice({fitting_kib(mixture_of(problem)), 2, 2, 0});
  }

  std::vector<Choice> quick_choices(const Problem& problem, const GpuLimits& gpu) const override {
    if (!suits_mma(mixture_of(problem).input, gpu)) return {general_choice(problem)};
    return {families().front()->choice({0, 2, mixture_of(problem).summary.per_block > 1 ? 1 : 2, 0}),
            general_choice(problem)};
  }

  double distance(const Problem& first, const Problem& second) const override {
    const Mixture &x = mixture_of(first), &y = mixture_of(second);
    if (x.input.bytes != y.input.bytes) return std::numeric_limits<double>::infinity();
    return doublings(x.summary.count, y.summary.count) + doublings(x.summary.per_block, y.summary.per_block) +
           2 * doublings(x.mean_size(), y.mean_size());
  }
};

}  // namespace

const Operation& operation() {
  static const MixedOperation instance;
  return instance;
}

bool suits_mma(DType input, const GpuLimits& gpu) {
  return input.bytes >= f32.bytes && hardware::has_fast_f64_mma(gpu);
}

KernelSource kernel_of(Listing listing, DType input, bool uses_mma) {
  const bool is_table = listing == Listing::table;
  const std::string name = is_table ? "mixed" : "mixed_groups";
  if (!uses_mma) return builtin_kernel("mixed/builtin.cu", name + (input == f64 ? "_f64" : "_f32"));
  return kernel_source(is_table ? "mixed/table.cuh" : "mixed/groups.cuh", name,
                       kernel::Config{scalar_of(input), 1}, kernel::max_threads, 4);
}

kernel::Settings settings_of(DType input, DType output, int kib) {
  return {scalar_of(input), scalar_of(output), kib * 1024 / accumulator_bytes(input)};
}

}  // namespace shapetune::impl::mixed
