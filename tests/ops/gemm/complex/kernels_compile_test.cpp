// The compiled complex family builds for every architecture, with the units that it has.
#include "ops/gemm/complex/cases.h"
#include "support/candidates.h"

namespace shapetune::impl::gemm {
namespace {

TEST(ComplexCompiles, OnEveryArchitecture) {
  for (const int arch : compiled_archs) {
    for (const Sample& sample : std::span(complex_samples).first(arch == 80 || arch == 90 ? 2 : 1))
      EXPECT_TRUE(compiles(product(sample.keys), *parse_choice(sample.choice), typical_gpu(arch)));
  }
}

}  // namespace
}  // namespace shapetune::impl::gemm
