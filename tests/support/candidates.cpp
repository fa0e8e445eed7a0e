// Samples Choices, and checks them as far as that goes without running them.
#include "support/candidates.h"

#include <algorithm>

#include "core/files.h"
#include "jit/cubin_cache.h"
#include "jit/sources.h"
#include "ops/registry.h"

namespace shapetune::impl {
namespace {

/// The image is compressed, so the entry point is looked for in the source that it was built from.
bool is_built_in(const KernelSource& kernel) {
  const auto is_its_file = [&](const EmbeddedFile& file) { return file.name == kernel.file; };
  const auto defines_it = [&](const EmbeddedFile& file) {
    return is_its_file(file) &&
           file.content.find("ST_KERNEL(" + kernel.entry_point() + ',') != std::string::npos;
  };
  return std::ranges::any_of(builtin_images(), is_its_file) &&
         std::ranges::any_of(kernel_files(), defines_it);
}

bool exceeds_launch_bounds(const Launch& launch) {
  const KernelSource& kernel = launch.kernel;
  return kernel.is_ours() && !kernel.builtin && launch.block.count() > kernel.max_threads;
}

}  // namespace

Problem problem_of(const Fields& fields) { return parse_problem(registry(), fields); }

std::vector<Choice> sample_choices(const Problem& problem, std::string_view family, const GpuLimits& gpu,
                                   std::size_t count) {
  std::vector<Choice> all = family_of(problem, {std::string(family), {}}).choices(problem, gpu);
  if (all.size() <= count) return all;
  std::vector<Choice> sample;
  for (std::size_t i = 0; i < count; ++i) sample.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
  return sample;
}

testing::AssertionResult attempt(const Problem& problem, const Choice& choice, const GpuLimits& gpu,
                                 const std::function<std::optional<std::string>(const Recipe&)>& test) {
  std::optional<std::string> reason = why_invalid(problem, choice, gpu);
  try {
    if (!reason) {
      const Recipe recipe = recipe_of(problem, choice, gpu);
      reason = std::ranges::any_of(recipe.launches, exceeds_launch_bounds)
                   ? "the block exceeds its launch bounds"
                   : test(recipe);
    }
  } catch (const Error& error) {
    reason = error.what();
  }
  if (!reason) return testing::AssertionSuccess();
  return testing::AssertionFailure() << to_text(choice) << " on " << problem.key() << " for sm_" << gpu.arch
                                     << ": " << *reason;
}

testing::AssertionResult compiles(const Problem& problem, const Choice& choice, const GpuLimits& gpu) {
  return attempt(problem, choice, gpu, [&](const Recipe& recipe) -> std::optional<std::string> {
    CubinCache cache(user_cache_folder());
    for (const Launch& launch : recipe.launches) {
      const KernelSource& kernel = launch.kernel;
      if (kernel.builtin ? !is_built_in(kernel)
                         : cache.get(kernel, gpu.arch).find(kernel.entry_point()) == std::string::npos)
        return "there is no entry point " + kernel.entry_point();
    }
    return std::nullopt;
  });
}

}  // namespace shapetune::impl
