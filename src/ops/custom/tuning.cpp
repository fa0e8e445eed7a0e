// What the tuner asks of a user's kernel alone: ragged sizes, a setting's neighbours, and what goes
// unchecked.
#include <fmt/core.h>

#include "ops/custom/operation.h"

namespace shapetune::impl::custom {

std::vector<Problem> KernelOperation::ragged(const Problem& problem, const GpuLimits& gpu) const {
  if (!file.any_size) return {};
  // A file's extents are fixed, and it may hold indices into other arrays, which therefore must not shrink.
  std::uint64_t fixed = 0;
  bool has_files = false;
  for (const ArgumentSpec& array : file.arguments) {
    if (array.fill_file.empty()) continue;
    has_files = true;
    for (const Expression& extent : array.shape) fixed |= extent.names_used();
  }
  Fields own = problem.config_fields();
  own.erase(inputs_key.name);
  const auto can_run = [&](const Fields& fields) {
    try {
      const Problem other = parse(fields);
      return !why_invalid(other, general_choice(other), gpu) &&
             !why_invalid(other, reference(other, Pattern::random).baseline, gpu);
    } catch (const Error&) {
      return false;
    }
  };

  // Each size goes just past its own value, and then to a third of it. It is odd if the file allows that, and
  // otherwise a multiple of the least power of two that it does allow.
  constexpr std::int64_t largest_multiple = 4096;
  std::vector<Problem> problems;
  for (const int divisor : {1, 3}) {
    if (divisor > 1 && has_files) break;
    Fields fields = own;
    for (int size = 0; size < file.size_count; ++size) {
      for (std::int64_t step = 1; step <= largest_multiple && (fixed >> size & 1) == 0; step *= 2) {
        Fields changed = fields;
        changed.set(size_keys[size], ((own.integer(size_keys[size]) / divisor / step + 1) | 1) * step);
        if (!can_run(changed)) continue;
        fields = changed;
        break;
      }
    }
    if (fields != own) problems.push_back(parse(fields));
  }
  return problems;
}

std::vector<Choice> KernelOperation::neighbours(const Choice& choice) const {
  std::vector<Choice> all;
  for (std::size_t i = 0; i < choice.params.size(); ++i) {
    const std::string& name = file.names[file.size_count + i];
    const std::vector<int>& values = file.parameters[i].values;
    const auto own = std::ranges::find(values, choice[name]);
    if (own != values.begin()) all.emplace_back(choice).params[name] = own[-1];
    if (values.end() - own > 1) all.emplace_back(choice).params[name] = own[1];
  }
  return all;
}

std::vector<std::string> KernelOperation::caveats(const Problem& problem) const {
  std::vector<std::string> all;
  if (!file.reference) {
    all.push_back(fmt::format("{} has no reference, so candidates are only checked against its default",
                              file.path.string()));
  }
  for (const ArgumentSpec& argument : file.arguments) {
    if (!argument.fill.empty() || !argument.value.empty() || argument.role == Role::output ||
        !values_file(argument, sizes_of(problem)).empty()) {
      continue;
    }
    const bool is_struct = argument.type.kind == ValueType::Kind::bytes;
    if (argument.is_array() && !is_struct && !argument.type.is_integer()) continue;
    all.push_back(fmt::format("{}: {} has no {}, so it is tuned with {}", file.origin(argument.line),
                              argument.name, argument.is_array() ? "fill" : "value",
                              is_struct             ? "zeros"
                              : argument.is_array() ? "zeros and ones"
                                                    : "1"));
  }
  return all;
}

}  // namespace shapetune::impl::custom
