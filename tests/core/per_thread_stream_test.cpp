// A file compiled as under `--default-stream per-thread`, in one program with files that are not.
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <gtest/gtest.h>

#include "shapetune/stream.h"

namespace shapetune {
namespace {

TEST(Stream, ZeroIsThePerThreadOneWhereTheCallersFlagSaysSo) {
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(Stream().handle()), 2U);
  EXPECT_EQ(Stream(nullptr).handle(), Stream().handle());
}

}  // namespace
}  // namespace shapetune
