// Loads each kernel once, and binds Plans.
#include "jit/planner.h"

#include <map>
#include <mutex>

#include "jit/sources.h"

namespace shapetune::impl {
namespace {

/// One for the process and never destroyed, because a captured graph may outlive every dispatcher.
struct Loaded {
  std::mutex mutex;
  std::map<std::pair<int, std::string>, std::shared_ptr<const Kernel>> kernels;  // by device and source
  std::map<std::string, Kernel::Module> builtin_modules;
};

Loaded& loaded() {
  static auto* const instance = new Loaded;
  return *instance;
}

Kernel::Module builtin_module(const std::string& file) {
  const std::lock_guard lock(loaded().mutex);
  Kernel::Module& module = loaded().builtin_modules[file];
  for (const EmbeddedFile& image : builtin_images()) {
    if (!module && image.name == file) module = Kernel::load_module(image.content.data());
  }
  if (!module) throw Error(ErrorCode::unsupported, file + " was not built into this library");
  return module;
}

}  // namespace

std::shared_ptr<const Kernel> Planner::load(const KernelSource& source, const CubinSource& cubins) {
  const std::pair key{resources_.device(), entry_name(source) + translation_unit(source)};
  {
    const std::lock_guard lock(loaded().mutex);
    const auto found = loaded().kernels.find(key);
    if (found != loaded().kernels.end()) return found->second;
  }
  const GpuLimits& gpu = resources_.gpu();
  Kernel::Module module =
      source.builtin ? builtin_module(source.file) : Kernel::load_module(cubins(source, gpu.arch).data());
  const auto kernel = std::make_shared<const Kernel>(std::move(module), entry_name(source), gpu);
  const std::lock_guard lock(loaded().mutex);
  return loaded().kernels.try_emplace(key, kernel).first->second;
}

Kernels Planner::load(const Recipe& recipe, const CubinSource& cubins) {
  Kernels kernels;
  for (const Launch& launch : recipe.launches) kernels.push_back(load(launch.kernel, cubins));
  return kernels;
}

std::shared_ptr<const Plan> Planner::plan(const Problem& problem, const Choice& choice) {
  return plan(problem, choice, cubins_);
}

std::shared_ptr<const Plan> Planner::plan(const Problem& problem, const Choice& choice,
                                          const CubinSource& cubins) {
  if (const auto objection = judge(problem, choice, resources_.gpu())) {
    throw Error(ErrorCode::unsupported, *objection);
  }
  const Recipe recipe = recipe_of(problem, choice, resources_.gpu());
  return family_of(problem, choice).bind(problem, choice, recipe, load(recipe, cubins), resources_);
}

std::shared_ptr<const Plan> Planner::plan(const Recipe& recipe) {
  return kernel_plan(recipe, load(recipe, cubins_));
}

void Planner::unload_unused() {
  const std::lock_guard lock(loaded().mutex);
  std::erase_if(loaded().kernels, [](const auto& pair) { return pair.second.use_count() == 1; });
}

}  // namespace shapetune::impl
