// NVRTC on users' sources: the toolkit's headers, the places of errors, and the check of the arguments.
#include "jit/compiler.h"
#include "measure/verifier.h"
#include "ops/custom/scale_files.h"
#include "support/store_fixtures.h"

namespace shapetune::impl::custom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> compiled_names(const Problem& problem, const Choice& choice, int arch = 90) {
  const KernelSource kernel = recipe_of(problem, choice, typical_gpu(arch)).launches.at(0).kernel;
  return lowered_names(kernel, compile(kernel, arch).cubin);
}

class UsersSource : public testing::Test, public ScaleFiles {
 protected:
  void compile_default() const { compiled_names(problem(100), {"default"}); }
};

TEST_F(UsersSource, TheSampleOfFormatOneCompilesWithItsTemplateAndItsConstant) {
  const Problem sample = operation()
                             .load(source_path("tests/ops/custom/samples/format_1.yaml"))
                             .parse({{"width", 100}, {"height", 40}, {"taps", 5}});
  for (const int arch : {75, 90, 120}) {
    EXPECT_THAT(compiled_names(sample, {"default"}, arch),
                ElementsAre(testing::StartsWith("_ZN7filters4blurILi1EfE"), "weights"));
  }
}

TEST_F(UsersSource, TheExamplesAndTheCheckingKernelsCompile) {
  for (const char* config : {"examples/stencil/shapes.yaml", "examples/interpolation/shapes.yaml"}) {
    const Problem example = read_config(source_path(config), registry()).at(0).problem;
    const std::vector<Choice> all = family_of(example, {"setting"}).choices(example, typical_gpu(80));
    ASSERT_GT(all.size(), 100);
    EXPECT_NO_THROW(compiled_names(example, all[all.size() / 2], 80));
    for (const KernelSource& kernel : verifier_kernels(example, typical_gpu(90)))
      EXPECT_NO_THROW(compile(kernel, 90));
  }
}

TEST_F(UsersSource, MayGiveAParameterAValueOnlyWhereNoneIsSet) {
  write({}, {{"template", "#ifndef FLAW\n#define FLAW 1\n#endif\ntemplate"}});
  EXPECT_NO_THROW(compile_default());
  write({}, {{"template", "#define FLAW 0\ntemplate"}});
  EXPECT_THAT(refusal_of(ErrorCode::compile, [&] { compile_default(); }),
              HasSubstr("the source defines FLAW itself"));
}

// CUB has template parameters named BLOCK_THREADS, which the macro must not reach.
TEST_F(UsersSource, MayIncludeTheToolkitsHeadersAndTheUsualOnesOfTheHost) {
  write({{"  FLAW: [0]", "  FLAW: [0]\n  BLOCK_THREADS: [32]"}, {"FLAW: 0", "FLAW: 0, BLOCK_THREADS: 32"}},
        {{"template", R"(#include <stdint.h>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda.h>
#include <cuda_bf16.h>
#include "cuda_fp16.h"
#include <cuda_runtime.h>
#include <mma.h>
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cub/cub.cuh>
#include <limits>
#include <type_traits>
template)"},
         {"  if (FLAW == 2)", R"(
  namespace cg = cooperative_groups;
  using Reduce = cub::BlockReduce<float, BLOCK_THREADS>;
  __shared__ typename Reduce::TempStorage storage;
  static_assert(std::is_same_v<std::uint8_t, unsigned char> && INT_MAX == INT32_MAX && sizeof(uint64_t) == 8);
  nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> sums;
  nvcuda::wmma::fill_fragment(sums, std::numeric_limits<float>::max());
  gain = Reduce(storage).Sum(std::max(std::sqrt(gain), FLT_MIN)) + sums.x[0] + M_PI + std::min(INFINITY, NAN) +
         cg::reduce(cg::tiled_partition<32>(cg::this_thread_block()), __half2float(__half(gain)), cg::plus<float>());
  if (FLAW == 2))"}});
  EXPECT_NO_THROW(compile_default());
}

TEST_F(UsersSource, TheUsualHeadersWorkWithoutAnyOfTheToolkits) {
  write({}, {{"template", "\xef\xbb\xbf#include <math.h>\r\n#include <float.h>\ntemplate"},
             {"gain * in[i]", "std::fabs(in[i]) > FLT_MAX ? INFINITY : std::is_same_v<int, int32_t>"},
             {"template <", "#include <type_traits>\ntemplate <"}});
  EXPECT_NO_THROW(compile_default());
}

TEST_F(UsersSource, MayKeepItsHostCodeAndItsOwnDefaultsBehindGuards) {
  write({},
        {{"template",
          "#ifndef BLOCK\n#define BLOCK 128\n#endif\nstatic_assert(BLOCK == 32);\n"
          "#ifndef __CUDACC_RTC__\n#include <iostream>\nint main() { std::cout << 1; }\n#endif\ntemplate"}});
  EXPECT_NO_THROW(compile_default());
}

TEST_F(UsersSource, AnErrorPointsIntoTheUsersFile) {
  write({{"FLAW: [0]", "FLAW: [0, 3]"}},
        {{"template", "#include <cstdint>\n#include \"inner/a.h\"\ntemplate"}});
  replace_file(folder / "inner/a.h", "// nothing\n");
  EXPECT_THAT([&] { compiled_names(problem(9), setting(32, 1, 3)); }, IsRefusedWith(source + "(6): error"));
  replace_file(folder / "inner/a.h", "#include <math.h>\nint int;\n");
  EXPECT_THAT([&] { compile_default(); }, IsRefusedWith((folder / "inner/a.h").string() + "(2): error"));
  write({{"scale<TILE>", "scael<TILE>"}});
  EXPECT_THAT([&] { compile_default(); },
              IsRefusedWith(path + "(4): error: identifier \"scael\" is undefined"));
}

TEST_F(UsersSource, IsCompiledAsItWasWhenItWasLoaded) {
  const Problem loaded = problem(9);
  replace_file(source, "spoilt");
  EXPECT_NO_THROW(compiled_names(loaded, {"default"}));
}

TEST_F(UsersSource, ArgumentsThatDoNotMatchTheKernelsAreRefusedWithTheirLine) {
  const std::pair<Edits::value_type, std::string> cases[] = {
      {{"  - {name: gain, type: f32, value: 0.5}\n", ""},
       "(14): error: static assertion failed with \"the file lists 3"},
      {{"out, type: f32", "out, type: f64"},
       "(14): error: static assertion failed with \"out is a written array of f64"},
      {{"in, type: f32", "in, type: i32"},
       "(15): error: static assertion failed with \"in is an array of i32"},
      {{"[n]}", "[n], role: inout}"}, "(15): error: static assertion failed with \"in is a written array"},
      {{"in, type: f32, shape: [n]", "in, type: i64"},
       "(15): error: static assertion failed with \"in is a scalar i64"},
      {{"type: i32", "type: i64"}, "(16): error: static assertion failed with \"n is a scalar i64"},
      {{"f32, value: 0.5", "i32"}, "(17): error: static assertion failed with \"gain is a scalar i32"},
      {{"f32, value: 0.5", "bytes, size: 8"},
       "(17): error: static assertion failed with \"gain is a scalar bytes of size 8"},
      {adding("  - {name: table, type: f32, shape: [4], memory: constant}"),
       "(18): error: identifier \"table\""}};
  for (const auto& [edit, message] : cases) {
    write({edit});
    EXPECT_THAT([&] { compile_default(); }, IsRefusedWith(path + message));
  }
}

TEST_F(UsersSource, AnArrayMayBeReadThroughVectorsRowsOrVoid) {
  for (const char* parameter :
       {"const float4* __restrict__ given", "const float (*given)[4]", "const void* given"}) {
    write({}, {{"const float* in, int n, float gain) {",
                std::string(parameter) +
                    ", unsigned n, const __grid_constant__ float gain) { auto* in = (const float*)given;"}});
    EXPECT_THAT(compiled_names(problem(9), {"default"}), ElementsAre(HasSubstr("scale")));
  }
}

}  // namespace
}  // namespace shapetune::impl::custom
