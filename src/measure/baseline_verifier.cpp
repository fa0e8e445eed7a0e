// The Verifier for operations whose reference is one of their own Choices. It keeps a copy of each operand as
// it is before and after that baseline has run. Each candidate starts from the first, and must give the
// second.
#include <fmt/core.h>

#include <cmath>

#include "measure/arrays.h"
#include "measure/check_kernels.h"
#include "measure/verifier.h"

namespace shapetune::impl {
namespace {

KernelSource array_kernel(const std::string& name) {
  return kernel_source("measure/arrays.cuh", name, kernels::ScalarConfig{}, kernels::check_threads);
}

/// Wide enough for sums in another order, and far too narrow for a term that is missing from a short one.
double usual_relative_tolerance(DType type) {
  if (type == f64) return 1e-10;
  if (type == f32) return 1e-4;
  return type == f16 ? 4e-3 : 3e-2;
}

class BaselineVerifier : public Verifier {
 public:
  BaselineVerifier(const Problem& problem, const OperandSets& sets, Machine& machine)
      : problem_(problem), sets_(sets), machine_(machine), kernels_(machine), sets_ready_from_(sets.count()) {
    for (const Region& region : sets.regions()) {
      const Operand& operand = region.operand;
      const DType type = operand.part.value_or(operand.dtype);
      const std::int64_t bytes = element_count(operand.extents) * operand.dtype.bytes;
      const kernels::Numbers numbers{bytes / type.bytes, static_cast<kernels::Numbers::Encoding>(type.kind),
                                     type.bytes};
      Array& array = arrays_.emplace_back(Array{region, type, numbers, static_cast<std::size_t>(bytes)});
      if (operand.is_read()) fill(array);
    }
  }

  std::optional<std::string> check(const Run& run) override {
    const Reference reference = problem_.operation().reference(problem_, Pattern::random);
    const Buffers buffers = sets_.buffers(0, reference.scalars);
    sets_ready_from_ = std::max(sets_ready_from_, 1);
    if (!has_baseline_) {
      reset(0);
      run_with_workspace(recipe_of(problem_, reference.baseline, machine_.gpu()), buffers, machine_);
      for (Array& array : arrays_) {
        if (auto reason = keep_result(array)) return reason;
      }
      has_baseline_ = true;
    }
    reset(0);
    run(buffers);
    for (const Array& array : arrays_) {
      if (auto reason = compare(array)) return reason;
    }
    return std::nullopt;
  }

  void prepare_for_timing() override {
    for (int set = 0; set < sets_ready_from_; ++set) reset(set);
    sets_ready_from_ = 0;
  }

  /// Counters and indices that grew from launch to launch would lead a kernel out of its arrays.
  std::vector<Restore> restores() const override {
    std::vector<Restore> all;
    for (const Array& array : arrays_) {
      if (array.region.operand.role == Role::inout && array.numbers.are_integers())
        all.push_back({array.region.slot, array.before.get(), array.bytes});
    }
    return all;
  }

 private:
  struct Array {
    const Region& region;
    DType type;
    kernels::Numbers numbers;
    std::size_t bytes;
    std::shared_ptr<std::byte> before;  // null for an output
    std::shared_ptr<std::byte> after;
    Tolerance tolerance;
  };

  void fill(Array& array) {
    const Fill& fill = array.region.operand.fill;
    array.before = array.after = machine_.allocate(array.bytes, Memory::device);
    if (fill.contents) return machine_.write(array.before.get(), fill.contents().data(), array.bytes);
    const kernels::fill_array::Args args{array.numbers, static_cast<kernels::uint64>(array.region.slot),
                                         fill.random.low, fill.random.high};
    kernels_.run(array_kernel("fill_array"), array.numbers.count, args, array.before.get());
  }

  void reset(int set) {
    for (const Array& array : arrays_) {
      machine_.set(array.region.begin(set), kernels::poison, array.region.bytes);
      if (array.before) machine_.write(array.region.data(set), array.before.get(), array.bytes);
    }
  }

  /// Gives a reason if what the baseline wrote could not tell a wrong candidate from a right one.
  std::optional<std::string> keep_result(Array& array) {
    const Operand& operand = array.region.operand;
    if (!operand.is_written() || array.bytes == 0) return std::nullopt;
    array.after = machine_.allocate(array.bytes, Memory::device);
    machine_.write(array.after.get(), array.region.data(0), array.bytes);
    array.tolerance = operand.tolerance.value_or(Tolerance{});
    if (array.numbers.are_integers()) {
      array.tolerance.relative = 0;
      return std::nullopt;
    }

    kernels::survey_array::Survey survey{};
    const std::shared_ptr<std::byte> sums = machine_.allocate(sizeof survey, Memory::device);
    machine_.set(sums.get(), 0, sizeof survey);
    kernels_.run(array_kernel("survey_array"), array.numbers.count,
                 kernels::survey_array::Args{array.numbers}, sums.get(), array.after.get());
    machine_.read(&survey, sums.get(), sizeof survey);
    if (survey.not_nan == 0) {
      return fmt::format(
          "all of {} is NaN or unwritten, so nothing can be checked; if the kernel adds to it, its role is "
          "inout, and if it needs inputs in some range, give them a fill",
          operand.name);
    }
    // A sum that cancels is only as exact as its terms. The geometric mean stands for those, since a few huge
    // elements do not move it.
    const double typical = survey.sized > 0 ? std::exp(survey.log_sum / survey.sized) : 0;
    const double relative = usual_relative_tolerance(array.type);
    if (!operand.tolerance) array.tolerance = {relative, relative * typical};
    return std::nullopt;
  }

  std::optional<std::string> compare(const Array& array) {
    const kernels::compare_arrays::Args args{array.numbers, array.tolerance.relative,
                                             array.tolerance.absolute};
    kernels_.run(array_kernel("compare_arrays"), array.numbers.count, args, array.region.data(0),
                 array.after.get());
    const kernels::Mismatches mismatches = kernels_.conclude(array.region);
    if (mismatches.wrong > 0 && !array.region.operand.is_written())
      return fmt::format("wrote to {}, whose role is input", array.region.operand.name);
    return describe(mismatches, array.region, "elements");
  }

  Problem problem_;
  const OperandSets& sets_;
  Machine& machine_;
  CheckKernels kernels_;
  std::vector<Array> arrays_;
  bool has_baseline_ = false;
  int sets_ready_from_;  // the sets from this one on hold what `reset` put there, or have only been timed on
};

}  // namespace

std::unique_ptr<Verifier> make_baseline_verifier(const Problem& problem, const OperandSets& sets,
                                                 Machine& machine) {
  return std::make_unique<BaselineVerifier>(problem, sets, machine);
}

std::vector<KernelSource> baseline_verifier_kernels(const Problem& problem, const GpuLimits& gpu) {
  std::vector sources{array_kernel("fill_array"), array_kernel("survey_array"),
                      array_kernel("compare_arrays"), check_kernel("find_strays")};
  const Choice baseline = problem.operation().reference(problem, Pattern::random).baseline;
  if (const auto reason = why_invalid(problem, baseline, gpu)) {
    throw Error(ErrorCode::unsupported,
                fmt::format("the {}, which candidates are checked against, cannot run: {}", to_text(baseline),
                            *reason));
  }
  for (const Launch& launch : recipe_of(problem, baseline, gpu).launches) sources.push_back(launch.kernel);
  return sources;
}

}  // namespace shapetune::impl
