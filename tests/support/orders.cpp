// Samples the Choices of each Order, and compares their outputs byte for byte.
#include "support/orders.h"

#include <map>
#include <set>

#include "measure/verifier.h"

namespace shapetune::impl {

std::vector<Choice> choices_of_each_order(const Problem& problem, const GpuLimits& gpu, std::size_t prebuilt,
                                          std::size_t compiled, std::mt19937& random) {
  std::vector<Choice> choices;
  const auto sample = [&](const std::vector<Choice>& all, std::size_t count) {
    std::ranges::sample(all, std::back_inserter(choices), static_cast<std::ptrdiff_t>(count), random);
  };
  for (const Choice& choice : problem.operation().quick_choices(problem, gpu)) {
    if (!family_of(problem, choice).is_vendor() && !why_invalid(problem, choice, gpu))
      choices.push_back(choice);
  }
  for (const Family* family : problem.operation().families()) {
    if (family->is_prebuilt()) sample(family->choices(problem, gpu), prebuilt);
  }
  std::set<std::optional<Order>> orders;
  for (const Choice& choice : choices) orders.insert(lower(problem, choice, gpu).order);
  for (const std::optional<Order>& order : orders) {
    for (const Family* family : problem.operation().families()) {
      if (order && compiled > 0 && !family->is_prebuilt())
        sample(family->choices(problem, gpu, order), compiled);
    }
  }
  return choices;
}

testing::AssertionResult orders_hold(const Problem& problem, const std::vector<Choice>& choices,
                                     Machine& machine, const RunChoice& run) {
  const OperandSets sets(problem, 1, machine);
  const std::unique_ptr<Verifier> verifier = make_verifier(problem, sets, machine);
  std::map<Order, std::pair<Choice, std::string>> firsts;
  for (const Choice& choice : choices) {
    const auto failure = [&] {
      return testing::AssertionFailure() << to_text(choice) << " on " << problem.key() << ": ";
    };
    const Lowering lowering = lower(problem, choice, machine.gpu());
    if (lowering.error) return failure() << *lowering.error;
    if (const auto reason = verifier->check([&](const Buffers& buffers) { run(choice, buffers); }))
      return failure() << *reason;
    if (!lowering.order) continue;

    verifier->prepare_for_timing();
    run(choice, sets.buffers(0, {0.7, -1.3}));  // no powers of two, so that the epilogue rounds too
    std::string bits;
    for (const Region& region : sets.regions()) {
      if (!region.operand.is_written()) continue;
      bits.resize(bits.size() + region.bytes);
      machine.read(&bits[bits.size() - region.bytes], region.begin(0), region.bytes);
    }
    const auto& [first, expected] = firsts.try_emplace(*lowering.order, choice, bits).first->second;
    if (bits != expected) return failure() << "its bits are not those of " << to_text(first);
  }
  return testing::AssertionSuccess();
}

}  // namespace shapetune::impl
