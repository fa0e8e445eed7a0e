// Exact entries first, then each quick Choice behind the predictions of its Order, then the general kernel.
#include "dispatch/advisor.h"
#include <fmt/core.h>
#include <algorithm>
#include "core/fields.h"
#include "core/user_kernel.h"
#include "dispatch/prediction_cache.h"
#include "dispatch/user_kernel_advice.h"

namespace shapetune::impl {
namespace {

// In the units of Operation::distance, where a doubling of one size is about 1.
constexpr double other_model_distance = 0.5, other_arch_distance = 1.5, max_distance = 8;
constexpr std::size_t most_neighbours = 8;

/// So small that no kernel of its own would pay for its compile.
bool launch_is_the_cost(const Problem& problem) {
  constexpr double small_bytes = 64 << 10, small_flops = 1 << 16;
  const Work work = problem.operation().work(problem);
  return work.device_bytes + work.upload_bytes + work.download_bytes <= small_bytes &&
         work.flops <= small_flops;
}

std::optional<Advice> quick_advice(const Problem& problem, Choice choice, const GpuLimits& gpu) {
  Lowering lowering = lower(problem, choice, gpu);
  if (lowering.error) return std::nullopt;
  const Family& family = family_of(problem, choice);
  const bool compiles = !family.is_prebuilt() &&
                        std::ranges::any_of(lowering.recipe.launches,
                                            [](const Launch& launch) { return !launch.kernel.builtin; });
  const bool stays = !lowering.order || launch_is_the_cost(problem);
  const char* why = family.is_vendor() ? "the vendor's call, the quick choice"
                    : compiles         ? "the quick choice, compiled once for the expression"
                    : !stays           ? "prebuilt, the quick choice"
                    : !lowering.order  ? "prebuilt, and no compiled kernel would give the same bits"
                                       : "prebuilt, and the launch is the whole cost of so small a shape";
  return Advice{std::move(choice), Advice::Basis::quick, why, std::move(lowering), !stays};
}

/// What packs predicted for this GPU model, then for others that run the same cubins.
std::vector<Advice> packed_predictions(std::span<const Index> indexes, const Problem& problem,
                                       const GpuLimits& gpu) {
  std::vector<Advice> advice;
  for (const bool same_model : {true, false}) {
    for (const Index& index : indexes) {
      if (!index.is_predicted() || index.arch() != gpu.arch || (index.gpu_name() == gpu.name) != same_model)
        continue;
      for (const Choice& choice : index.leaders(problem.key())) {
        if (why_invalid(problem, choice, gpu)) continue;
        advice.push_back({choice, Advice::Basis::predicted,
                          fmt::format("predicted for {} when {} was made", index.gpu_name(), index.file())});
      }
    }
  }
  return advice;
}

}  // namespace

double model_distance(const Index& index, const GpuLimits& gpu) {
  if (index.gpu_name() == gpu.name) return 0;
  return index.arch() == gpu.arch ? other_model_distance : other_arch_distance;
}

Advisor::Advisor(std::span<const Index> indexes, const Registry& operations, const PredictionCache* cache)
    : indexes_(indexes), operations_(operations), cache_(cache) {}

const std::vector<Advisor::Known>& Advisor::known(const Operation& operation) const {
  std::unique_lock lock(mutex_);
  Entries& entries = entries_[&operation];
  lock.unlock();
  std::call_once(entries.parsed, [&] {
    const std::string prefix = fmt::format("{{op: {},", operation.name());
    for (const Index& index : indexes_) {
      for (const std::string_view key : index.keys()) {
        if (!key.starts_with(prefix)) continue;
        try {
          entries.known.push_back(
              {parse_problem(operations_, fields_from_text(key).value_or(Fields{})), &index});
        } catch (const Error&) {
          continue;  // from a later version, so nothing that this one can run is like it
        }
      }
    }
  });
  return entries.known;
}

std::vector<Neighbour> Advisor::neighbours(const Problem& problem, const GpuLimits& gpu) const {
  std::vector<std::pair<double, const Known*>> near;
  for (const Known& entry : known(problem.operation())) {
    const double distance =
        problem.operation().distance(problem, entry.problem) + model_distance(*entry.index, gpu);
    if (distance <= max_distance) near.emplace_back(distance, &entry);
  }
  std::ranges::make_heap(near, std::greater());  // ties go by address, which is the order of precedence

  std::vector<Neighbour> found;
  for (; !near.empty() && found.size() < most_neighbours; near.pop_back()) {
    std::ranges::pop_heap(near, std::greater());
    const auto [distance, entry] = near.back();
    const Index& index = *entry->index;
    Neighbour neighbour{entry->problem, distance, index.leaders(entry->problem.key()),
                        index.speed_ups(entry->problem.key()), index.gpu_name() + " in " + index.file()};
    if (!neighbour.leaders.empty()) found.push_back(std::move(neighbour));
  }
  return found;
}

std::vector<Advice> Advisor::predictions(const Problem& problem, const GpuLimits& gpu,
                                         const Advice* quick) const {
  const std::optional<Order> order = quick != nullptr ? quick->lowering->order : std::nullopt;
  std::vector<Advice> advice = cache_ != nullptr ? cache_->find(problem, gpu, order) : std::vector<Advice>();
  if (!advice.empty()) return advice;
  const std::vector<Choice> ranked = ranked_choices(problem, gpu, order);
  if (ranked.empty()) return {};
  for (const auto& [choice, why, is_measured] : predict(problem, gpu, ranked, neighbours(problem, gpu))) {
    if (std::ranges::count(advice, choice, &Advice::choice) > 0) continue;
    const Lowering lowering = lower(problem, choice, gpu);
    if (quick == nullptr ||
        (lowering.order == order && (is_measured || lowering.estimate_us < quick->lowering->estimate_us)))
      advice.push_back({choice, Advice::Basis::predicted, why});
  }
  if (cache_ != nullptr) cache_->store(problem, gpu, order, advice);
  return advice;
}

void Advisor::advise(const Problem& problem, const GpuLimits& gpu,
                     const std::function<bool(const Advice&)>& take, std::vector<std::string>& passed_over,
                     Effort effort) const {
  if (is_custom(problem.operation())) return advise_user_kernel(indexes_, problem, gpu, take, passed_over);
  for (const Index& index : indexes_) {
    if (index.is_predicted() || index.gpu_name() != gpu.name) continue;
    const char* rank = "winner";
    for (const Choice& choice : index.leaders(problem.key())) {
      if (const auto reason = why_invalid(problem, choice, gpu)) {
        passed_over.push_back(fmt::format("{} in {} is invalid: {}", to_text(choice), index.file(), *reason));
      } else if (take(
                     {choice, Advice::Basis::tuned, fmt::format("the tuned {} in {}", rank, index.file())})) {
        return;
      }
      rank = "runner-up";
    }
  }
  // Ahead of any fresh prediction, which might need a compiler.
  for (const Advice& advice : packed_predictions(indexes_, problem, gpu)) {
    if (take(advice)) return;
  }

  std::vector<Choice> quick = problem.operation().quick_choices(problem, gpu);
  if (quick.empty() && std::ranges::any_of(predictions(problem, gpu, nullptr), take)) return;
  for (Choice& choice : quick) {
    const std::optional<Advice> advice = quick_advice(problem, std::move(choice), gpu);
    if (!advice) continue;
    if (effort == Effort::full && advice->is_promotable &&
        std::ranges::any_of(predictions(problem, gpu, &*advice), take))
      return;
    if (take(*advice)) return;
  }
  take({problem.operation().general_choice(problem), Advice::Basis::fallback,
        "built in: nothing faster is at hand"});
}

Advice Advisor::best(const Problem& problem, const GpuLimits& gpu, std::vector<std::string>& passed_over,
                     Effort effort) const {
  Advice first;
  const auto keep = [&](const Advice& advice) {
    first = advice;
    return true;
  };
  advise(problem, gpu, keep, passed_over, effort);
  return first;
}

std::optional<std::string> why_leave_to_vendor(const Problem& problem, const Advice& advice,
                                               const GpuLimits& gpu) {
  constexpr double least_predicted_gain = 1.25;
  constexpr double share_once_promoted = 0.8;  // of a prebuilt kernel's time

  const Family& family = family_of(problem, advice.choice);
  if (family.is_vendor()) return fmt::format("the choice is {}, {}", family.name(), advice.why);

  const auto families = problem.operation().families();
  const auto vendor =
      std::find_if(families.begin(), families.end(), [](const Family* f) { return f->is_vendor(); });
  if (vendor == families.end()) return std::nullopt;
  const Choice plain_call{std::string((*vendor)->name()), {}};
  // An entry says nothing of a vendor that the tuner could not run, although the caller can.
  if (advice.basis == Advice::Basis::tuned && !why_invalid(problem, plain_call, gpu)) return std::nullopt;

  const double ours_us =
      (advice.lowering ? advice.lowering->estimate_us : estimate_us(problem, advice.choice, gpu)) *
      (advice.is_promotable ? share_once_promoted : 1);
  const double theirs_us = lower(problem, plain_call, gpu).estimate_us;
  if (ours_us * least_predicted_gain <= theirs_us) return std::nullopt;
  return fmt::format("no clear gain is predicted ({} {:.1f} us, {} {:.1f} us)", family.name(), ours_us,
                     plain_call.family, theirs_us);
}

}  // namespace shapetune::impl
