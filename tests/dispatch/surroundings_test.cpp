// What makes an entry stale.
#include "dispatch/surroundings.h"

#include <gtest/gtest.h>

#include "core/cpu.h"
#include "jit/compiler.h"
#include "jit/sources.h"
#include "support/candidates.h"

namespace shapetune::impl {
namespace {

TEST(Surroundings, HoldOnlyWhatTakesPartInAProblem) {
  const std::int64_t four = 4;
  const Surroundings product =
      current_surroundings(problem_of({{"op", "gemm"}, {"m", four}, {"n", four}, {"k", four}}));
  EXPECT_EQ(product.nvrtc, nvrtc_version());
  EXPECT_EQ(product.kernels, SourceHashes().of_operation("gemm"));
  EXPECT_NE(product.cublas, "");
  EXPECT_EQ(product.host, "");

  const Surroundings upload = current_surroundings(
      problem_of({{"op", "copy"}, {"src", "pageable"}, {"width_bytes", four}, {"height", four}}));
  EXPECT_EQ(upload.cublas, "");
  EXPECT_EQ(upload.host, host_description());
}

TEST(Surroundings, NameEachChangeButNotWhatIsUnknownHere) {
  const Surroundings stored{"580", "13.0", "", "abc", "EPYC"};
  EXPECT_EQ(what_changed(stored, stored), "");
  EXPECT_EQ(what_changed(stored, {}), "");
  EXPECT_EQ(what_changed(stored, {.kernels = "abd"}), "kernel sources");
  EXPECT_EQ(what_changed(stored, {"590", "13.1", "13.2", "abc", "Xeon"}),
            "driver 580 -> 590, NVRTC 13.0 -> 13.1, cuBLAS none -> 13.2, host EPYC -> Xeon");
}

}  // namespace
}  // namespace shapetune::impl
