// Takes the search's proposals, and asks the compile pool for their kernels.
#include "tune/search/candidate_queue.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/user_kernel.h"
#include "jit/cubin_cache.h"
#include "measure/harness.h"

namespace shapetune::impl::tuning {
namespace {

/// With no estimates to start from, gains come too seldom to tell when they have stopped.
constexpr std::size_t tries_without_estimates = 100;

bool is_ready(const Candidate& candidate) { return all_done(candidate.cubins); }

bool is_compiling(const Candidate& candidate) {
  const auto has_started = [](const CubinFuture& future) { return future->started.load(); };
  return !is_ready(candidate) && std::all_of(candidate.cubins.begin(), candidate.cubins.end(), has_started);
}

}  // namespace

CandidateQueue::CandidateQueue(Problem problem, GpuLimits gpu, CompilePool& compilers, std::int64_t priority,
                               const std::vector<Failure>& excluded)
    : problem_(std::move(problem)),
      gpu_(std::move(gpu)),
      compilers_(compilers),
      priority_(priority),
      harness_cubins_(compilers.request(harness_kernels(problem_, gpu_), gpu_.arch, priority)) {
  for (const Failure& failure : excluded) excluded_.insert(failure.choice);
}

void CandidateQueue::push(const Choice& choice) {
  if (excluded_.contains(choice) || pushed_.contains(choice) || why_invalid(problem_, choice, gpu_)) return;
  pushed_.insert(choice);
  if (search_) search_->adopt(choice);
  push_again(choice);
}

void CandidateQueue::push_again(const Choice& choice) {
  Candidate candidate{choice, &family_of(problem_, choice)};
  try {
    candidate.estimate_us = estimate_us(problem_, choice, gpu_);
    std::vector<KernelSource> kernels;
    add_kernels(kernels, recipe_of(problem_, choice, gpu_));
    candidate.cubins = compilers_.request(kernels, gpu_.arch, priority_);
  } catch (const Error& error) {
    candidate.error = {error.what()};
  }
  // A vendor call goes first: it cannot hang, and its time sets the others' time limits.
  const auto is_vendor = [](const Candidate& other) { return other.family->is_vendor(); };
  const auto place =
      is_vendor(candidate) ? std::find_if_not(waiting_.begin(), waiting_.end(), is_vendor) : waiting_.end();
  waiting_.insert(place, std::move(candidate));
}

void CandidateQueue::push_vendors(const std::vector<Choice>& discovered) {
  for (const Family* family : problem_.operation().families()) {
    if (!family->is_vendor()) continue;
    for (const Choice& choice : family->choices(problem_, gpu_)) push(choice);
  }
  for (const Choice& choice : discovered) push(choice);
}

void CandidateQueue::push_best_of_other_families() {
  constexpr double hopeless_ratio = 4;
  double best_us = HUGE_VAL;
  std::set<std::string> tried;
  for (const Candidate& candidate : waiting_) {
    if (!candidate.family->is_vendor()) best_us = std::min(best_us, candidate.estimate_us);
    tried.insert(candidate.choice.family);
  }
  for (const Family* family : problem_.operation().families()) {
    if (family->is_vendor() || tried.contains(std::string(family->name()))) continue;
    const std::vector<Choice> choices = family->choices(problem_, gpu_);
    if (!choices.empty() && estimate_us(problem_, choices.front(), gpu_) <= hopeless_ratio * best_us)
      push(choices.front());
  }
}

void CandidateQueue::start_search(bool exhaustive, const std::vector<Choice>& suggestions) {
  std::vector<Estimated> space;
  for (const Family* family : problem_.operation().families()) {
    if (family->is_vendor()) continue;
    for (const Choice& choice : family->choices(problem_, gpu_)) {
      space.push_back({choice, estimate_us(problem_, choice, gpu_)});
    }
  }
  space_size_ = space.size();
  std::optional<std::size_t> tries;
  if (as_user_kernel(problem_.operation()) != nullptr) {
    std::ranges::shuffle(space, std::mt19937());  // ties go by the order, which would favour one corner
    tries = tries_without_estimates;
  }
  search_.emplace(std::move(space), exhaustive ? SIZE_MAX : tries);
  for (const Choice& choice : excluded_) search_->exclude(choice);
  for (const Choice& choice : pushed_) search_->adopt(choice);
  for (const Choice& choice : suggestions) push(choice);
  propose_up_to(search_->batch_size());
}

void CandidateQueue::refill() {
  if (!search_) return;
  propose_up_to(std::min<std::size_t>(compilers_.size() + 1, search_->batch_size()));
  if (!waiting_.empty() || !is_sampled() || reported_us_.empty()) return;
  const auto best = std::ranges::min_element(reported_us_, {}, [](const auto& pair) { return pair.second; });
  for (const Choice& choice : as_user_kernel(problem_.operation())->neighbours(best->first)) push(choice);
}

bool CandidateQueue::is_sampled() const {
  return as_user_kernel(problem_.operation()) != nullptr && space_size_ >= UserKernel::max_listed;
}

void CandidateQueue::propose_up_to(std::size_t count) {
  while (waiting_.size() < count) {
    const std::optional<Choice> choice = search_->propose();
    if (!choice) return;
    push(*choice);
  }
}

void CandidateQueue::report(const Choice& choice, double us) {
  if (search_) search_->report(choice, us);
  if (!family_of(problem_, choice).is_vendor()) reported_us_[choice] = us;
}

void CandidateQueue::abandon_family(std::string_view family) {
  std::erase_if(waiting_, [&](const Candidate& candidate) { return candidate.choice.family == family; });
  if (search_) search_->exclude_family(family);
  std::erase_if(reported_us_, [&](const auto& pair) { return pair.first.family == family; });
}

void CandidateQueue::end_search(bool keep_compiling) {
  std::erase_if(waiting_, [&](const Candidate& candidate) {
    if (keep_compiling && is_compiling(candidate)) return false;
    pushed_.erase(candidate.choice);
    return true;
  });
  search_.reset();
}

bool CandidateQueue::has_ready() const { return std::any_of(waiting_.begin(), waiting_.end(), is_ready); }

Candidate CandidateQueue::take_ready() {
  const auto ready = std::find_if(waiting_.begin(), waiting_.end(), is_ready);
  Candidate candidate = std::move(*ready);
  waiting_.erase(ready);
  for (const CubinFuture& future : candidate.cubins) {
    if (future->error) candidate.error = future->error;
  }
  return candidate;
}

}  // namespace shapetune::impl::tuning
