// Each Choice is one launch, with no estimate of its time.
#include "ops/custom/families.h"

#include <fmt/core.h>

#include "core/user_kernel.h"
#include "ops/custom/problem.h"
#include "ops/custom/space.h"

namespace shapetune::impl::custom {
namespace {

/// Runs an entry with the default's parameters, unless a Choice has its own.
class EntryFamily : public Family {
 public:
  EntryFamily(std::string_view name, Kind kind, const KernelFile& file, const EntrySpec& entry,
              const Program& program, std::vector<Parameter> parameters = {})
      : Family(name, std::move(parameters), kind), file_(file), entry_(entry), program_(program) {}

 private:
  std::vector<Values> candidates(const Problem& problem, const GpuLimits& gpu) const override {
    if (name() == setting_family)
      return valid_settings(file_, sizes_of(problem).variables, gpu, UserKernel::max_listed);
    return std::vector<Values>(name() == default_family ? 1 : 0);
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    Variables variables = with_default(file_, sizes_of(problem).variables);
    for (std::size_t i = 0; i < choice.params.size(); ++i) {
      const std::string& name = file_.names[file_.size_count + i];
      variables[file_.size_count + i] = choice[name];
      if (std::ranges::binary_search(file_.parameters[i].values, choice[name])) continue;
      lowering.error = fmt::format("the kernel file does not list {} for {}", choice[name], name);
      return;
    }
    if (const Expression* broken =
            name() == reference_family ? nullptr : broken_condition(file_, variables)) {
      lowering.error = fmt::format("{} requires {}", broken->origin(), broken->text());
      return;
    }
    const std::int64_t shared_bytes = entry_.shared_bytes ? (*entry_.shared_bytes)(variables) : 0;
    if (shared_bytes < 0 || shared_bytes > gpu.shared_bytes_per_block) {
      lowering.error = fmt::format("it needs {} bytes of shared memory, and a block may have {}",
                                   shared_bytes, gpu.shared_bytes_per_block);
      return;
    }
    Launch launch{program_.kernel(entry_, variables, gpu.arch), extents_of(entry_.grid, variables),
                  extents_of(entry_.block, variables), static_cast<int>(shared_bytes)};
    for (const ArgumentSpec& argument : file_.arguments) {
      if (!argument.slot) {
        launch.arguments.push_back(Argument::in_block(argument.offset));
      } else if (!argument.is_constant) {
        launch.arguments.push_back(Argument::operand(*argument.slot));
      } else {
        const std::size_t bytes = element_count(extents_of(argument, variables)) * argument.type.bytes;
        launch.uploads.push_back({*argument.slot, bytes});
      }
    }
    launch.is_cooperative = entry_.is_cooperative;
    lowering.add(std::move(launch), 0);
  }

  const KernelFile& file_;
  const EntrySpec& entry_;
  const Program& program_;
};

}  // namespace

std::vector<std::unique_ptr<const Family>> make_families(const KernelFile& file, const Program& program) {
  std::vector<Parameter> ranges;
  for (const ParameterSpec& parameter : file.parameters)
    ranges.push_back(
        {file.names[file.size_count + ranges.size()], parameter.values.front(), parameter.values.back()});
  std::vector<std::unique_ptr<const Family>> families;
  const auto add = [&](std::string_view name, Family::Kind kind, const EntrySpec& entry,
                       const std::vector<Parameter>& parameters) {
    families.push_back(std::make_unique<EntryFamily>(name, kind, file, entry, program, parameters));
  };
  add(default_family, Family::Kind::vendor, file.kernel, {});
  add(setting_family, Family::Kind::kernel, file.kernel, ranges);
  if (file.reference) add(reference_family, Family::Kind::kernel, *file.reference, {});
  return families;
}

}  // namespace shapetune::impl::custom
