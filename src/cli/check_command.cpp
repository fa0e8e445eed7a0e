// `autotune check`: reads a config, and compiles the default of each user's kernel in it. Needs no GPU.
#include <set>

#include "cli/command_line.h"
#include "cli/output.h"
#include "core/files.h"
#include "core/user_kernel.h"
#include "cuda/device.h"
#include "dispatch/staleness.h"
#include "jit/cubin_cache.h"
#include "ops/registry.h"
#include "store/config.h"

namespace shapetune::impl::cli {
namespace {

/// Finds what would stop the tuner before it reaches a GPU. It writes to standard error alone.
class KernelChecker {
 public:
  void check(const Shape& shape, const UserKernel& kernel) {
    const Problem& problem = shape.problem;
    const bool is_first = kernels_.insert(&kernel).second;
    for (const std::string& caveat : kernel.caveats(problem)) warn_once(caveat);
    try {
      for (const Operand& operand : kernel.operands(problem)) {
        if (operand.fill.contents) operand.fill.contents();
      }
      compile(problem, kernel.general_choice(problem));
      compile(problem, kernel.reference(problem, Pattern::random).baseline);
    } catch (const Error& error) {
      const bool is_compilers = error.code() == ErrorCode::compile;
      if (is_compilers) print_compiler_message(error.what());
      throw Error(ErrorCode::invalid_argument,
                  fmt::format("{}: {}: {}", shape.origin, shape.name,
                              is_compilers ? "it does not compile" : error.what()));
    }
    if (!is_first) return;  // a large space takes a second to list
    std::size_t settings = 0;
    for (const Family* family : kernel.families())
      settings += family->is_vendor() ? 0 : family->choices(problem, gpu_).size();
    print_err("{}: {}{} valid on sm_{}\n", shape.name, settings >= UserKernel::max_listed ? "at least " : "",
              count_text(settings, "setting is", "settings are"), gpu_.arch);
  }

 private:
  void compile(const Problem& problem, const Choice& choice) {
    if (const auto reason = why_invalid(problem, choice, gpu_))
      throw Error(ErrorCode::unsupported, fmt::format("the {} cannot run: {}", choice.family, *reason));
    const KernelSource source = recipe_of(problem, choice, gpu_).launches.front().kernel;
    if (current_provenance(problem).nvrtc.empty())
      return warn_once("there is no NVRTC, so nothing is compiled");
    if (compiled_.insert(source.text).second) cache_.get(source, gpu_.arch);
  }

  void warn_once(const std::string& warning) {
    if (warnings_.insert(warning).second) print_err("warning: {}\n", warning);
  }

  const GpuLimits gpu_ = why_no_gpu() ? typical_gpu(90) : query_limits(current_device());
  CubinCache cache_{user_cache_folder()};
  std::set<const UserKernel*> kernels_;
  std::set<std::string> compiled_, warnings_;
};

}  // namespace

ExitStatus check_command(const Arguments& arguments) {
  std::string config;
  CommandLine line(
      "Usage: autotune check --config FILE\n"
      "Prints each shape in canonical form, one a line, and compiles the default of each kernel file.\n"
      "Needs no GPU.");
  line.required("config", "FILE", config, "the shapes");
  if (!line.parse(arguments)) return exit_done;

  std::optional<KernelChecker> checker;
  for (const Shape& shape : read_config(config, registry())) {
    if (const UserKernel* kernel = as_user_kernel(shape.problem.operation()))
      (checker ? *checker : checker.emplace()).check(shape, *kernel);
    print_out("{}\n", shape.problem.key());
  }
  return exit_done;
}

}  // namespace shapetune::impl::cli
