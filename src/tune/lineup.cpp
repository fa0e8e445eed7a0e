// Joins the search to the compilers.
#include "tune/lineup.h"

#include <algorithm>

#include "jit/compile_ahead.h"
#include "measure/workbench.h"

namespace shapetune::impl {
namespace {

bool is_ready(const Entrant& entrant) { return all_done(entrant.cubins); }

bool is_compiling(const Entrant& entrant) {
  const auto has_started = [](const Ticket& ticket) { return ticket->started.load(); };
  return !is_ready(entrant) && std::all_of(entrant.cubins.begin(), entrant.cubins.end(), has_started);
}

}  // namespace

Lineup::Lineup(Problem problem, GpuLimits gpu, CompilePool& compilers, std::int64_t turn,
               const std::vector<Failure>& barred)
    : problem_(std::move(problem)),
      gpu_(std::move(gpu)),
      compilers_(compilers),
      turn_(turn),
      support_(compilers.request(workbench_kernels(problem_), gpu_.arch, turn)) {
  for (const Failure& failure : barred) barred_.insert(failure.choice);
}

void Lineup::enter(const Choice& choice) {
  if (barred_.contains(choice) || entered_.contains(choice) || judge(problem_, choice, gpu_)) return;
  entered_.insert(choice);
  if (search_) search_->adopt(choice);
  enter_again(choice);
}

void Lineup::enter_again(const Choice& choice) {
  Entrant entrant{choice, &family_of(problem_, choice)};
  try {
    entrant.estimate_us = entrant.family->estimate_us(problem_, choice, gpu_);
    std::vector<KernelSource> kernels;
    add_kernels(kernels, recipe_of(problem_, choice, gpu_));
    entrant.cubins = compilers_.request(kernels, gpu_.arch, turn_);
  } catch (const Error& error) {
    entrant.setback = {error.what()};
  }
  // A vendor call goes first: it cannot hang, and tells how long the others should take.
  const auto is_vendor = [](const Entrant& other) { return other.family->is_vendor(); };
  const auto place =
      is_vendor(entrant) ? std::find_if_not(waiting_.begin(), waiting_.end(), is_vendor) : waiting_.end();
  waiting_.insert(place, std::move(entrant));
}

void Lineup::enter_vendors(const std::vector<Choice>& discovered) {
  for (const Family* family : problem_.operation().families()) {
    if (!family->is_vendor()) continue;
    for (const Choice& choice : family->choices(problem_, gpu_)) enter(choice);
  }
  for (const Choice& choice : discovered) enter(choice);
}

void Lineup::start_search(bool exhaustive, const std::vector<Choice>& suggestions) {
  std::vector<Estimated> space;
  for (const Family* family : problem_.operation().families()) {
    if (family->is_vendor()) continue;
    for (const Choice& choice : family->choices(problem_, gpu_)) {
      space.push_back({choice, family->estimate_us(problem_, choice, gpu_)});
    }
  }
  search_.emplace(std::move(space), exhaustive);
  for (const Choice& choice : barred_) search_->exclude(choice);
  for (const Choice& choice : entered_) search_->adopt(choice);
  for (const Choice& choice : suggestions) enter(choice);
  propose_up_to(search_->batch_size());
}

void Lineup::top_up() {
  if (search_) propose_up_to(std::min<std::size_t>(compilers_.size() + 1, search_->batch_size()));
}

void Lineup::propose_up_to(std::size_t count) {
  while (waiting_.size() < count) {
    const std::optional<Choice> choice = search_->propose();
    if (!choice) return;
    enter(*choice);
  }
}

void Lineup::report(const Choice& choice, double us) {
  if (search_) search_->report(choice, us);
}

void Lineup::abandon_family(std::string_view family) {
  std::erase_if(waiting_, [&](const Entrant& entrant) { return entrant.choice.family == family; });
  if (search_) search_->exclude_family(family);
}

void Lineup::end_search(Keep keep) {
  std::erase_if(waiting_, [&](const Entrant& entrant) {
    if (keep == Keep::compiling && is_compiling(entrant)) return false;
    entered_.erase(entrant.choice);
    return true;
  });
  search_.reset();
}

bool Lineup::has_ready() const { return std::any_of(waiting_.begin(), waiting_.end(), is_ready); }

Entrant Lineup::take_ready() {
  const auto ready = std::find_if(waiting_.begin(), waiting_.end(), is_ready);
  Entrant entrant = std::move(*ready);
  waiting_.erase(ready);
  for (const Ticket& ticket : entrant.cubins) {
    if (ticket->setback) entrant.setback = ticket->setback;
  }
  return entrant;
}

}  // namespace shapetune::impl
