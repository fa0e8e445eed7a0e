// A record is a line of items that each end in a tab: its label, then a Choice and a reason for each
// Advice. The newest comes first.
#include "dispatch/prediction_cache.h"

#include <fmt/format.h>

#include "core/cpu.h"
#include "core/hash.h"
#include "core/take_until.h"
#include "dispatch/staleness.h"

namespace shapetune::impl {
namespace {

std::string file_key(const std::string& label) {
  return std::string(CubinCache::index_prefix) +
         hash_text(fmt::format("predictions {}", hash64(label) % PredictionCache::files));
}

}  // namespace

std::string PredictionCache::label_of(const Problem& problem, const GpuLimits& gpu,
                                      const std::optional<Order>& order) const {
  std::call_once(identified_, [&] { identity_ = catalog_.identity(); });
  // Bound by name, so that a new limit cannot be forgotten here.
  const auto& [name, arch, sms, threads, blocks, registers, shared_per_sm, shared_per_block, l2, memory] =
      gpu;
  const int cores = host_takes_part(problem) ? usable_cores() : 0;
  return hash_text(fmt::format("{} {} {} {} {} {} {} {} {} {} {} {} {} {} {}", identity_,
                               to_text(problem.config_fields()), name, arch, sms, threads, blocks, registers,
                               shared_per_sm, shared_per_block, l2, memory, cores, order.has_value(),
                               fmt::join(order.value_or(Order{}), " ")));
}

std::vector<Advice> PredictionCache::find(const Problem& problem, const GpuLimits& gpu,
                                          const std::optional<Order>& order) const {
  const std::string label = label_of(problem, gpu, order),
                    text = catalog_.cache()->find(file_key(label)).value_or("");
  for (std::string_view lines = text; !lines.empty();) {
    std::string_view line = take_until(lines, '\n');
    if (take_until(line, '\t') != label) continue;
    std::vector<Advice> advice;
    while (!line.empty()) {
      std::optional<Choice> choice = parse_choice(take_until(line, '\t'));
      if (!choice || why_invalid(problem, *choice, gpu)) return {};
      advice.push_back({std::move(*choice), Advice::Basis::predicted, std::string(take_until(line, '\t'))});
    }
    return advice;
  }
  return {};
}

void PredictionCache::store(const Problem& problem, const GpuLimits& gpu, const std::optional<Order>& order,
                            const std::vector<Advice>& advice) const {
  const std::string label = label_of(problem, gpu, order), key = file_key(label);
  std::string text = label + '\t';
  for (const Advice& each : advice) {
    if (each.why.find_first_of("\t\n") != std::string::npos) return;  // from a file's name
    text += fmt::format("{}\t{}\t", to_text(each.choice), each.why);
  }
  // Of two writers at once, one may lose its record, and then makes it again at its next start.
  text += '\n' + catalog_.cache()->find(key).value_or("");
  text.resize(text.rfind('\n', max_file_bytes - 1) + 1);
  catalog_.cache()->store(key, text);
}

}  // namespace shapetune::impl
