// Whatever keeps one Choice from running costs only speed, as long as a later one runs.
#include "dispatch/resolver.h"

#include <fmt/compile.h>

#include "dispatch/advisor.h"

namespace shapetune::impl {
namespace {

constexpr std::string_view passed_over_label = "warning: passed over ";

std::string indented(const std::vector<std::string>& lines, std::string_view label = "") {
  std::string text;
  for (const std::string& line : lines) text += fmt::format("\n  {}{}", label, line);
  return text;
}

/// A failure with this much memory free has another cause, and must not cost each later call a query.
std::optional<std::size_t> free_bytes_if_short() {
  constexpr std::size_t plenty = std::size_t{1} << 30;
  const std::size_t bytes = free_device_bytes();
  return bytes < plenty ? std::optional(bytes) : std::nullopt;
}

/// A user's kernel has no tiers: nothing could stand in while a setting compiles.
OnMiss on_miss_for(const Problem& problem, OnMiss asked) {
  const bool has_tiers = asked == OnMiss::adaptive || asked == OnMiss::background;
  return has_tiers && is_custom(problem.operation()) ? OnMiss::compile : asked;
}

}  // namespace

Resolver::Knowledge::Knowledge(const Settings& settings, const Registry& operations)
    : catalog(settings, operations),
      advisor(catalog.indexes(), operations, &predictions),
      promotion_sources(
          new PromotionSources{{}, &advisor, &supply, catalog.cache(), settings.on_miss != OnMiss::never}) {}

Resolver::Resolver(Settings settings, const Registry& operations)
    : settings_(std::move(settings)),
      operations_(operations),
      knowledge_(std::make_shared<Knowledge>(settings_, operations)) {}

std::shared_ptr<Resolver::Knowledge> Resolver::knowledge() {
  const std::lock_guard lock(mutex_);
  return knowledge_;
}

void Resolver::reload(const std::filesystem::path& first) {
  const std::lock_guard one_at_a_time(reload_mutex_);
  if (!first.empty()) {
    std::error_code error;
    if (!settings_.databases_were_named && !std::filesystem::exists(first, error))
      settings_.log("warning: there is no database at " + first.string());
    std::erase(settings_.databases, first);
    settings_.databases.insert(settings_.databases.begin(), first);
  }
  auto other = std::make_shared<Knowledge>(settings_, operations_);  // the old one ends once the lock is free
  const std::lock_guard lock(mutex_);
  knowledge_.swap(other);
}

const UserKernel& Resolver::completed(const UserKernel& kernel) {
  const std::shared_ptr<Knowledge> known = knowledge();
  const auto packed = known->catalog.find_packed(packed_kernel_name(kernel.kernel_name()));
  return packed ? kernel.with_source_of(*packed) : kernel;
}

Resources& Resolver::resources_for(const Context& context) {
  const std::lock_guard lock(mutex_);
  if (!resources_.contains(&context))
    std::erase_if(resources_, [](const auto& pair) { return !pair.first->is_alive(); });
  return resources_.try_emplace(&context, context.device(), settings_.resources).first->second;
}

std::shared_ptr<const Plan> Resolver::plan(const Recipe& recipe, Resources& resources) {
  Planner planner(resources, [&](const KernelSource& kernel, int arch) {
    const std::shared_ptr<Knowledge> known = knowledge();
    if (std::optional<std::string> cubin = known->supply.find(kernel, arch)) return std::move(*cubin);
    if (settings_.on_miss == OnMiss::never)
      throw Error(ErrorCode::unsupported, "it is not compiled, and on_miss is never");
    return known->supply.compile(kernel, arch);
  });
  return planner.plan(recipe);
}

/// One call of `resolve`.
class Resolver::Attempt {
 public:
  Attempt(Resolver& owner, const Problem& problem, Resources& resources, const Occasion& occasion)
      : owner_(owner),
        known_(owner.knowledge()),
        problem_(problem),
        gpu_(resources.gpu()),
        occasion_(occasion),
        on_miss_(on_miss_for(problem, owner.settings_.on_miss)),
        waits_(on_miss_ == OnMiss::compile || on_miss_ == OnMiss::error ||
               (occasion.is_set_up && on_miss_ != OnMiss::background)),
        resolved_{.resources = &resources} {}

  Resolved run() {
    const Promotion::Outcome* outcome = occasion_.outcome;
    if (outcome == nullptr || !outcome->advice ||
        !plan(*outcome->advice, false, outcome->advice->basis == Advice::Basis::tuned ? "" : "promoted: "))
      advise();
    if (outcome != nullptr && !outcome->advice)
      resolved_.explanation += "\n  it is not promoted: " + outcome->why_not;
    resolved_.explanation += indented(passed_over_, passed_over_label);
    if (resolved_.plan) owner_.settings_.log(resolved_.explanation);
    resolved_.explanation += indented(known_->catalog.warnings(), "warning: ");
    return std::move(resolved_);
  }

 private:
  void advise() {
    // An offer is judged on what runs at once, so that a call is ours or the vendor's in every tier. So is
    // each Choice that takes the place of one that cannot run.
    if (occasion_.is_offer && waits_) {
      std::vector<std::string> ignored;
      if (declines(known_->advisor.best(problem_, gpu_, ignored, Advisor::Effort::at_once))) return;
    }
    bool is_declined = false;
    const auto judge_and_take = [&](const Advice& advice) {
      const bool is_judged = waits_ && advice.basis == Advice::Basis::predicted;
      is_declined = occasion_.is_offer && !is_judged && declines(advice);
      if (is_declined && lacks_better_ && may_promote()) promote(to_text(advice.choice), std::nullopt, 1);
      return is_declined || take(advice);
    };
    known_->advisor.advise(problem_, gpu_, judge_and_take, passed_over_,
                           waits_ ? Advisor::Effort::full : Advisor::Effort::at_once);
    if (!resolved_.plan && !is_declined) std::rethrow_exception(last_failure_);
  }

  bool declines(const Advice& advice) {
    const std::optional<std::string> why = on_miss_ == OnMiss::error && advice.basis != Advice::Basis::tuned
                                               ? "it is not tuned, and on_miss is error"
                                               : why_leave_to_vendor(problem_, advice, gpu_);
    if (why) resolved_.explanation = problem_.key() + ": " + *why;
    return why.has_value();
  }

  bool take(const Advice& advice) {
    was_tuned_ |= advice.basis == Advice::Basis::tuned;
    if (on_miss_ == OnMiss::error && !was_tuned_) {
      throw Error(ErrorCode::unsupported,
                  fmt::format("no database has {} for {}, and on_miss is error{}{}", problem_.key(),
                              gpu_.name, indented(passed_over_, passed_over_label),
                              indented(known_->catalog.warnings(), "warning: ")));
    }
    const bool is_stored = advice.basis == Advice::Basis::tuned || advice.basis == Advice::Basis::predicted;
    if (is_stored && on_miss_ == OnMiss::adaptive) return take_or_stand_in(advice);
    const bool is_last_resort = advice.basis == Advice::Basis::fallback;
    if (!plan(advice, on_miss_ == OnMiss::background ? is_last_resort : on_miss_ != OnMiss::never)) {
      lacks_better_ |= was_uncompiled_ && on_miss_ == OnMiss::background;
      return advice.basis == Advice::Basis::tuned && !lacks_better_ && stand_in_for(advice);
    }
    if (!may_promote()) return true;
    if (lacks_better_) {
      promote(resolved_.kernel, std::nullopt, 1);
    } else if (advice.is_promotable) {
      promote(resolved_.kernel, advice.lowering->order,
              on_miss_ == OnMiss::background ? 1 : calls_before_promotion(advice.lowering->estimate_us));
    }
    return true;
  }

  bool may_promote() const { return !waits_ && occasion_.outcome == nullptr; }

  /// Whatever is compiled and whatever fails, the bits are those of the advised Choice if any kernel can give
  /// them.
  bool take_or_stand_in(const Advice& advice) {
    if (plan(advice, waits_)) return true;
    if (!was_uncompiled_) return advice.basis == Advice::Basis::tuned && stand_in_for(advice);
    passed_over_.pop_back();
    return stand_in_for(advice) || plan(advice, true);
  }

  /// Runs a quick Choice of the same Order until the advised one is compiled.
  bool stand_in_for(const Advice& advice) {
    const std::optional<Order> order = lower(problem_, advice.choice, gpu_).order;
    if (!order) return false;
    const bool promotes = was_uncompiled_ && may_promote();
    for (const Choice& choice : problem_.operation().quick_choices(problem_, gpu_)) {
      const Lowering lowering = lower(problem_, choice, gpu_);
      if (lowering.error || lowering.order != order) continue;
      const std::string why =
          fmt::format("prebuilt, with the bits of {}, {}", to_text(advice.choice), advice.why);
      if (!plan({choice, Advice::Basis::quick, why, lowering}, false)) continue;
      if (promotes) promote(resolved_.kernel, order, 1);
      return true;
    }
    return false;
  }

  void promote(const std::string& current, const std::optional<Order>& order, std::uint64_t calls) {
    resolved_.promotion =
        std::make_shared<Promotion>(known_->promotion_sources, problem_, gpu_, current, order, calls);
    resolved_.explanation += on_miss_ == OnMiss::background ? ", while a better kernel is being compiled"
                             : on_miss_ == OnMiss::never
                                 ? ""
                                 : fmt::format(FMT_COMPILE("; call {} starts its promotion"), calls);
  }

  std::string cubin_of(const KernelSource& kernel, int arch, bool is_predicted, bool may_compile) {
    if (occasion_.outcome != nullptr) {
      for (const auto& [promoted, cubin] : occasion_.outcome->cubins) {
        if (promoted == kernel && !cubin.empty()) return cubin;
      }
    }
    std::optional<std::string> cubin = known_->supply.find(kernel, arch);
    was_uncompiled_ = !cubin && !may_compile;
    if (was_uncompiled_) {
      throw Error(ErrorCode::unsupported, on_miss_ == OnMiss::never
                                              ? "it is not compiled, and on_miss is never"
                                              : "it is not compiled");
    }
    if (is_predicted) known_->supply.count_predicted(kernel, arch);
    return cubin ? std::move(*cubin) : known_->supply.compile(kernel, arch);
  }

  bool plan(const Advice& advice, bool may_compile, std::string_view tier = "") {
    was_uncompiled_ = false;
    Planner planner(*resolved_.resources, [&](const KernelSource& kernel, int arch) {
      return cubin_of(kernel, arch, advice.basis == Advice::Basis::predicted, may_compile);
    });
    try {
      resolved_.plan = planner.plan(problem_, advice.choice,
                                    advice.lowering ? with_prelude(problem_, advice.lowering->recipe)
                                                    : recipe_of(problem_, advice.choice, gpu_));
    } catch (const Error& error) {
      last_failure_ = std::current_exception();
      if (may_pass(error)) resolved_.free_bytes_at_failure = free_bytes_if_short();
      passed_over_.push_back(to_text(advice.choice) + ": " + error.what());
      return false;
    }
    resolved_.kernel = to_text(advice.choice);
    resolved_.explanation =
        fmt::format(FMT_COMPILE("{} runs {}, {}{}"), problem_.key(), resolved_.kernel, tier, advice.why);
    return true;
  }

  Resolver& owner_;
  std::shared_ptr<Knowledge> known_;
  const Problem& problem_;
  const GpuLimits& gpu_;
  const Occasion& occasion_;
  OnMiss on_miss_;
  bool waits_;  // for the cost model's search, and for the compiler where that is allowed
  Resolved resolved_;
  std::vector<std::string> passed_over_;
  std::exception_ptr last_failure_;
  bool was_tuned_ = false;
  bool was_uncompiled_ = false;  // that is why the last plan failed
  bool lacks_better_ = false;    // under OnMiss::background
};

Resolved Resolver::resolve(const Problem& problem, const Context& context, const Occasion& occasion) {
  return Attempt(*this, problem, resources_for(context), occasion).run();
}

}  // namespace shapetune::impl
