// The built-in product against the reference, on the host runner.
#include "host_runner/host_machine.h"
#include "ops/gemm/products.h"

namespace shapetune::impl::gemm {
namespace {

TEST(GemmGeneral, IsRightOnRandomLayouts) {
  std::mt19937 random(1);
  for (int i = 0; i < 16; ++i) {
    const Problem problem = product(random_product(random, i % 4 == 1 ? 80 : 12, 40, 3));
    EXPECT_TRUE(right_on_host(problem, {"general", {{"tiles", i % 2}}}));
  }
}

TEST(GemmGeneral, OnlyScalesTheOutputWhenKIsZero) {
  for (const char* keys : {"batch: 10, m: 1, n: 43, k: 0", "batch: 10, m: 1, n: 43, k: 0, beta: 1"}) {
    for (const int tiles : {0, 1}) EXPECT_TRUE(right_on_host(product(keys), {"general", {{"tiles", tiles}}}));
  }
}

}  // namespace
}  // namespace shapetune::impl::gemm
