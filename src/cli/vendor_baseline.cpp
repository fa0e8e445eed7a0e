// Lists and probes the vendor families' Choices.
#include "cli/vendor_baseline.h"

#include <cmath>
#include <map>

namespace shapetune::impl {

std::vector<Contender> fastest_vendors(const Problem& problem, Workbench& workbench, Planner& planner) {
  constexpr double near_tie = 1.15;
  Resources& resources = planner.resources();
  std::vector<Contender> all;
  const auto unless_unsupported = [](const auto& step) {
    try {
      step();
    } catch (const Error& error) {
      if (error.code() != ErrorCode::unsupported) throw;
    }
  };
  for (const Family* family : problem.operation().families()) {
    if (!family->is_vendor()) continue;
    std::vector<Choice> choices = family->choices(problem, resources.gpu());
    unless_unsupported([&] {
      for (Choice& choice : family->discover(problem, resources)) choices.push_back(std::move(choice));
    });
    for (const Choice& choice : choices) {
      unless_unsupported([&] { all.push_back(contender_of(planner.plan(problem, choice), resources)); });
    }
  }
  if (all.size() < 2) return all;

  std::multimap<double, const Contender*> probed;
  for (const Contender& contender : all) {
    const double hopeless_us = probed.empty() ? HUGE_VAL : near_tie * probed.begin()->first;
    unless_unsupported([&] { probed.emplace(workbench.probe(contender, hopeless_us), &contender); });
  }
  std::vector<Contender> best;
  for (const auto& [us, contender] : probed) {
    if (best.size() < 2 && us <= near_tie * probed.begin()->first) best.push_back(*contender);
  }
  return best;
}

}  // namespace shapetune::impl
