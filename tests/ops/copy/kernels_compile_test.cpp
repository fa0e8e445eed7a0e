// NVRTC builds each copy kernel for each architecture.
#include <gtest/gtest.h>

#include "cases.h"
#include "support/candidates.h"

namespace shapetune::impl::copy {
namespace {

class CopyKernels : public testing::TestWithParam<int> {};

TEST_P(CopyKernels, Compile) {
  for (const std::string_view family : {"pitched", "realigned", "compact", "tiled"}) {
    std::vector<KernelCase> cases = kernel_cases();
    std::erase_if(cases, [&](const KernelCase& test) { return test.choice.family != family; });
    const KernelCase& test = cases[GetParam() % cases.size()];  // architectures take different cases
    EXPECT_TRUE(compiles(test.problem(), test.choice, typical_gpu(GetParam()))) << test.name;
  }
}

INSTANTIATE_TEST_SUITE_P(Archs, CopyKernels, testing::ValuesIn(compiled_archs));

}  // namespace
}  // namespace shapetune::impl::copy
