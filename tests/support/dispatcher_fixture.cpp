// Makes up databases that steer a Dispatcher to the kind of kernel that a test is about.
#include "support/dispatcher_fixture.h"

#include "support/tuned.h"

namespace shapetune::impl {
namespace {

Choice best_of_ours(const Problem& problem, const GpuLimits& gpu,
                    const std::function<bool(const Recipe&)>& suits) {
  for (const Choice& choice : ranked_choices(problem, gpu)) {
    const Family& family = family_of(problem, choice);
    if (!family.is_vendor() && !family.is_prebuilt() && suits(recipe_of(problem, choice, gpu))) return choice;
  }
  throw std::logic_error("no choice for " + problem.key() + " suits the test");
}

}  // namespace

Problem DispatcherOnGpu::problem_for(const Product& product) {
  return problem_of({{"op", "gemm"},
                     {"batch", product.a.extent(0)},
                     {"m", product.a.extent(1)},
                     {"n", product.b.extent(2)},
                     {"k", product.a.extent(2)}});
}

Choice DispatcherOnGpu::compiled_choice(const Problem& problem) {
  return best_of_ours(problem, gpu(), [](const Recipe&) { return true; });
}

std::string DispatcherOnGpu::database_with(const Problem& problem, const Choice& winner) const {
  return write_tuned(folder / "db.yaml", gpu(), {{problem, {winner}}});
}

Dispatcher DispatcherOnGpu::with_workspace(const Product& product) const {
  const Problem problem = problem_for(product);
  const Choice choice =
      best_of_ours(problem, gpu(), [](const Recipe& recipe) { return recipe.workspace_bytes > 0; });
  planner().plan(problem, choice);
  return Dispatcher({.databases = {database_with(problem, choice)}, .on_miss = OnMiss::never});
}

OwnedGraphExec DispatcherOnGpu::captured(cudaStream_t stream, const std::function<void()>& enqueue) {
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), "cudaStreamBeginCapture");
  EXPECT_NO_THROW(enqueue());
  cudaGraph_t graph = nullptr;
  check(cudaStreamEndCapture(stream, &graph), "cudaStreamEndCapture");
  cudaGraphExec_t executable = nullptr;
  check(cudaGraphInstantiate(&executable, OwnedGraph(graph).get()), "cudaGraphInstantiate");
  return OwnedGraphExec(executable);
}

}  // namespace shapetune::impl
