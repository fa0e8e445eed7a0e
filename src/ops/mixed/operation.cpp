// The mixed batch as an Operation, with its one family and its reference.
#include <limits>

#include "core/arithmetic.h"
#include "measure/expected.h"
#include "ops/mixed/problem.h"

namespace shapetune::impl::mixed {
namespace {

namespace kernel = kernels::mixed;

int accumulator_bytes(const Mixture& mixture) { return mixture.input == f64 ? 8 : 4; }

kernel::Args args_of(const Mixture& mixture) {
  return {scalar_of(mixture.input), scalar_of(mixture.output), mixture.trans_a, mixture.trans_b};
}

/// `kib` is each warp's shared memory, and `tasks` about how many a warp takes. No setting changes the bits.
class WarpsFamily : public Family {
 public:
  WarpsFamily() : Family("warps", {{"kib", 2, 12}, {"tasks", 1, 16, powers_of_two}}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Mixture& mixture = mixture_of(problem);
    const int shared_bytes = kernel::warps * choice["kib"] * 1024;
    kernel::Args args = args_of(mixture);
    args.capacity = choice["kib"] * 1024 / accumulator_bytes(mixture);
    const int resident = gpu.resident_blocks(kernel::threads, shared_bytes, mixture.input == f64 ? 128 : 96);
    // A Summary may hide a few large products, so the grid always fills the card.
    const double wanted =
        std::max<double>(mixture.tasks() / choice["tasks"] / kernel::warps, resident * gpu.sm_count);

    // A warp waits for memory once for its Task, and once for each part of a product's k.
    const double size = mixture.mean_size(), width = std::min<double>(size, kernel::tile);
    const double parts = std::ceil(size * 2 * (width + 1) / (args.capacity - kernel::tile));
    const double waits = mixture.tasks() * (1 + static_cast<double>(mixture.summary.per_block) * parts) +
                         2 * wanted * kernel::warps;
    const double waiting_us = waits / (std::max(resident, 1) * kernel::warps * gpu.sm_count) *
                              hardware::memory_latency_cycles / hardware::cycles_per_us;
    lowering.add(
        launch_of(builtin_kernel("mixed/builtin.cu", mixture.input == f64 ? "mixed_f64" : "mixed_f32"),
                  {static_cast<std::int64_t>(std::min<double>(wanted, INT32_MAX))}, kernel::threads,
                  shared_bytes, args),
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
    const KernelSource source =
        kernel_source("mixed/reference.cuh", "mixed_reference",
                      kernels::mixed_reference::Config{args.input, args.output}, kernel::threads);
    return {.kind = Reference::Kind::kernel,
            .recipe = {{launch_of(source, {schedule.tasks}, kernel::threads, 0, args)},
                       schedule.reaches[slot_out].elements * sizeof(kernels::Expected)},
            .scalars = {args.whole_numbers != 0 ? 2 : 0.5, mixture.reads_out ? -1.0 : 0}};
  }

  Scalars scalars_for_timing(const Problem& problem) const override {
    return {1, mixture_of(problem).reads_out ? 0.5 : 0};
  }

  /// Room for the whole k of its larger products, if there can be.
  Choice general_choice(const Problem& problem) const override {
    const Mixture& mixture = mixture_of(problem);
    const std::int64_t size = mixture.summary.sizes[2],
                       pitch = std::min<std::int64_t>(size, kernel::tile) | 1;
    const std::int64_t kib = ceil_div((2 * pitch * size + kernel::tile) * accumulator_bytes(mixture), 1024);
    return families().front()->choice({static_cast<int>(std::clamp<std::int64_t>(kib, 4, 12)), 4});
  }

  std::vector<Choice> quick_choices(const Problem& problem, const GpuLimits&) const override {
    return {general_choice(problem)};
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

}  // namespace shapetune::impl::mixed
