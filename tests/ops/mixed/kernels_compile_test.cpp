// NVRTC builds the mixed batch's reference, and its kernels keep within each architecture's limits.
#include "core/files.h"
#include "jit/cubin_cache.h"
#include "ops/mixed/cases.h"
#include "support/candidates.h"

namespace shapetune::impl::mixed {
namespace {

TEST(MixedCompiles, TheKernelAndTheReference) {
  for (const Shape& shape : mixed_shapes()) {
    const Operation& owner = shape.problem.operation();
    for (const int arch : compiled_archs) {
      for (const Choice& choice : owner.quick_choices(shape.problem, typical_gpu(arch)))
        EXPECT_TRUE(compiles(shape.problem, choice, typical_gpu(arch)));
    }
    const KernelSource kernel = owner.reference(shape.problem, Pattern::random).recipe.launches.at(0).kernel;
    EXPECT_THAT(CubinCache(user_cache_folder()).get(kernel, 90), testing::HasSubstr(kernel.entry_point()));
  }
}

}  // namespace
}  // namespace shapetune::impl::mixed
