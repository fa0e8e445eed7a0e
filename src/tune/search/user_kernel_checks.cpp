// Opens each ragged Problem in turn on the shape's own worker.
#include "tune/search/user_kernel_checks.h"

#include <fmt/core.h>

#include "core/user_kernel.h"
#include "jit/cubin_cache.h"
#include "measure/harness.h"

namespace shapetune::impl::tuning {
namespace {

/// A reference may be far slower than any candidate, and nothing says yet how long it should take.
constexpr double baseline_allowance = 12;
/// A ragged size may cost a few times the shape's own, and is launched twice.
constexpr double ragged_launches_allowed = 100;

}  // namespace

CubinFutures UserKernelChecks::compiled(const std::vector<KernelSource>& kernels) {
  CubinFutures futures = compilers_.request(kernels, gpu_.info().limits.arch, /*priority=*/-1);
  while (!all_done(futures)) {
    run_.stop.throw_if_raised();
    compilers_.wait_briefly([&] { return all_done(futures); });
  }
  for (const CubinFuture& future : futures) {
    if (future->error) throw TrialError(*future->error);
  }
  return futures;
}

void UserKernelChecks::open(const Problem& problem) try {
  // One set of operands is enough where nothing is timed.
  gpu_.open(problem, problem == shape_.problem ? shape_.cache : CacheState::warm,
            compiled(harness_kernels(problem, gpu_.info().limits)));
} catch (const TrialError& error) {
  throw Error(ErrorCode::compile, fmt::format("at {}: {}", problem.key(), error.reason));
}

void UserKernelChecks::verify(const Problem& problem, const Choice& choice, double limit_seconds) {
  std::vector<KernelSource> kernels;
  add_kernels(kernels, recipe_of(problem, choice, gpu_.info().limits));
  const CubinFutures cubins = compiled(kernels);
  // A first verification has a long allowance, so a single launch shows first that the kernel ends.
  gpu_.measure({.step = Request::Step::probe, .choices = {choice}}, cubins, limit_seconds);
  const Reply reply =
      gpu_.measure({.step = Request::Step::verify, .choices = {choice}}, cubins, limit_seconds);
  if (reply.wrong) throw TrialError{"WRONG RESULT: " + *reply.wrong};
}

void UserKernelChecks::require_baseline(const Problem& problem) {
  if (as_user_kernel(problem.operation()) == nullptr) return;
  const Choice baseline = problem.operation().reference(problem, Pattern::random).baseline;
  try {
    verify(problem, baseline, baseline_allowance * run_.options.time_limit_seconds);
  } catch (const TrialError& error) {
    const std::string where =
        problem == shape_.problem
            ? ""
            : fmt::format(" at {}, a size that any_size allows and no `require` rules out", problem.key());
    throw Error(ErrorCode::cuda,
                fmt::format("the {}, which candidates are checked against, fails by itself{}: {}",
                            baseline.family, where, error.reason));
  }
}

void UserKernelChecks::check_ragged(std::vector<Trial*> trials) {
  const UserKernel* kernel = as_user_kernel(shape_.problem.operation());
  std::erase_if(trials, [&](const Trial* trial) { return checked_.contains(trial->choice); });
  if (kernel == nullptr || trials.empty()) return;
  const GpuLimits& gpu = gpu_.info().limits;
  const std::vector<Problem> problems = kernel->ragged(shape_.problem, gpu);
  for (const Problem& problem : problems) {
    open(problem);
    require_baseline(problem);
    for (Trial* trial : trials) {
      if (trial->error || why_invalid(problem, trial->choice, gpu)) continue;
      try {
        verify(problem, trial->choice,
               run_.options.time_limit_seconds + ragged_launches_allowed * trial->probe_us * 1e-6);
      } catch (TrialError& error) {
        error.reason = fmt::format("at {}: {}", problem.key(), error.reason);
        trial->error = std::move(error);
      }
    }
  }
  if (!problems.empty()) open(shape_.problem);
  for (const Trial* trial : trials) {
    if (!trial->error) checked_.insert(trial->choice);
  }
}

}  // namespace shapetune::impl::tuning
