// The cuBLAS stand-in between a mock cuBLAS and a mock libshapetune, its decisions, and `autotune run`.
#include <cublas_v2.h>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "dispatch/advisor.h"
#include "support/candidates.h"
#include "support/paths.h"
#include "support/process.h"

namespace shapetune::impl {
namespace {

namespace fs = std::filesystem;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Optional;
using testing::StartsWith;
using Words = std::vector<std::string>;

const std::string autotune = build_path("bin/autotune"), program = build_path("tests/mocks/mock_program");

Finished preloaded(Words variables, const Words& command = {program}) {
  variables.insert(variables.begin(),
                   {"LD_PRELOAD=" + build_path("lib/libshapetune_cublas.so").string(),
                    "LD_LIBRARY_PATH=" + build_path("tests/mocks/shapetune").string(), "MOCK_ANSWER=take"});
  return run_program(command, variables);
}

std::string setting(const char* name, int value) { return fmt::format("MOCK_{}={}", name, value); }

/// What the mocks print for a call of mocks/caller.cpp that shapetune takes.
std::string taken(bool strided, int in, int out, int compute_type) {
  return fmt::format(
      "shapetune 100 1 0 2 3 4 101 102 {0} 5{1} 103 {0} 7{2} 104 105 {3} 9{4} 11 {5} -1000\nstatus 0\n", in,
      strided ? " 6" : "", strided ? " 8" : "", out, strided ? " 10" : "", compute_type);
}

std::string without_offers(const std::string& output) {
  std::string rest = output;
  for (std::size_t at = 0; (at = rest.find("shapetune ")) != std::string::npos;) {
    rest.erase(at, rest.find('\n', at) + 1 - at);
  }
  return rest;
}

TEST(StandIn, OffersEveryFunctionWithItsArgumentsAndTheHandlesStream) {
  std::string wanted;
  for (const auto& [in, out, compute] : {std::tuple{CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F},
                                         {CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F},
                                         {CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F},
                                         {CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F},
                                         {CUDA_C_32F, CUDA_C_32F, CUBLAS_COMPUTE_32F},
                                         {CUDA_C_64F, CUDA_C_64F, CUBLAS_COMPUTE_64F}}) {
    for (const bool strided : {true, true, false, false}) wanted += taken(strided, in, out, compute);
  }
  for (const auto& [in, out, compute] :
       {std::tuple<int, int, int>{CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F},
        {CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F},
        {CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F}}) {
    wanted += fmt::format(
        "shapetune 100 201 202 203 204 205 101 102 {0} 206 103 {0} 207 104 105 {1} 208 11 209 {2} "
        "-1000\nstatus 0\n",
        in, out, compute);
  }
  const Finished run = preloaded({"MOCK_CALLS=all"});
  EXPECT_EQ(run.output, wanted);
  EXPECT_EQ(run.errors, "");
}

TEST(StandIn, PassesOnWhatIsDeclinedUntouchedAndReturnsItsStatus) {
  const std::string plain = run_program({program}, {"MOCK_CALLS=all"}).output;
  ASSERT_THAT(plain,
              StartsWith("cublas 1 0 2 3 4 101 102 14 5 6 103 14 7 8 104 105 0 9 10 11 68 99\nstatus 13\n"));
  const Finished run = preloaded({"MOCK_CALLS=all", "MOCK_ANSWER=decline"});
  EXPECT_THAT(run.output, StartsWith("shapetune "));
  EXPECT_EQ(without_offers(run.output), plain);
  EXPECT_EQ(run.errors, "");
}

TEST(StandIn, DoesNotOfferWhatTheHandleOrAlgorithmRulesOutAndSaysWhyOnce) {
  for (const auto& [variable, reason] :
       {std::pair{setting("POINTER_MODE", CUBLAS_POINTER_MODE_DEVICE), "pointer mode"},
        {setting("MATH_MODE", CUBLAS_PEDANTIC_MATH), "math mode"},
        {setting("MATH_MODE", 4), "math mode"},
        {setting("ALGO", CUBLAS_GEMM_ALGO3), "particular algorithm"},
        {setting("NULL_HANDLE", 1), "handle is not valid"}}) {
    const Finished run = preloaded({variable, "MOCK_REPEATS=3", "SHAPETUNE_LOG=1"});
    EXPECT_EQ(run.output, run_program({program}, {variable, "MOCK_REPEATS=3"}).output);
    EXPECT_THAT(run.errors, StartsWith("shapetune: passed on cublasGemmStridedBatchedEx: "));
    EXPECT_THAT(run.errors, HasSubstr(reason));
    EXPECT_EQ(std::count(run.errors.begin(), run.errors.end(), '\n'), 1);
  }
}

TEST(StandIn, AllowsTf32OnlyWhereCublasWould) {
  const std::string floats = setting("TYPE", CUDA_R_32F), forbidden = "NVIDIA_TF32_OVERRIDE=0";
  const std::string by_mode =
      setting("MATH_MODE", CUBLAS_TF32_TENSOR_OP_MATH | CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
  const std::string by_type = setting("COMPUTE_TYPE", CUBLAS_COMPUTE_32F_FAST_TF32);
  const auto as = [](int compute_type) { return taken(true, CUDA_R_32F, CUDA_R_32F, compute_type); };
  EXPECT_EQ(preloaded({floats}).output, as(CUBLAS_COMPUTE_32F));
  for (const std::string& allowed : {by_mode, by_type}) {
    EXPECT_EQ(preloaded({floats, allowed}).output, as(CUBLAS_COMPUTE_32F_FAST_TF32));
    EXPECT_EQ(preloaded({floats, allowed, forbidden}).output, as(CUBLAS_COMPUTE_32F));
  }
  EXPECT_EQ(preloaded({floats, by_mode, setting("COMPUTE_TYPE", CUBLAS_COMPUTE_32F_PEDANTIC)}).output,
            as(CUBLAS_COMPUTE_32F_PEDANTIC));
  EXPECT_EQ(preloaded({by_mode}).output, taken(true, CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F));
}

TEST(StandIn, ACallFromWithinACallGoesStraightToCublas) {
  const Finished run = preloaded({"MOCK_ANSWER=call_cublas"});
  EXPECT_EQ(without_offers(run.output), "cublas 0 0 0 0 0 0 0 0 0 0 0 0 0 0\nstatus 0\n");
  EXPECT_EQ(run.output.rfind("shapetune "), 0);
}

TEST(StandIn, EachPrivatelyLoadedCallerKeepsItsOwnVersionOfCublas) {
  const Words command{build_path("tests/mocks/mock_loader"), build_path("tests/mocks/libmock_plug_in_12.so"),
                      build_path("tests/mocks/libmock_plug_in_13.so")};
  const std::string plain = run_program(command).output;
  ASSERT_THAT(plain, AllOf(HasSubstr("status 12\n"), EndsWith("status 13\n")));
  const Finished run = preloaded({"MOCK_ANSWER=decline"}, command);
  EXPECT_THAT(run.output, StartsWith("shapetune "));
  EXPECT_EQ(without_offers(run.output), plain);
}

TEST(StandIn, WithoutLibshapetuneOrWithBadSettingsPassesEverythingOn) {
  const TemporaryFolder folder;
  fs::copy(build_path("lib/libshapetune_cublas.so"), folder.path());
  const std::string plain = run_program({program}).output;
  // An empty file, in case the system has a whole one.
  std::fclose(std::fopen((folder / "libshapetune.so.0").c_str(), "w"));
  const Finished alone = run_program(
      {program}, {"LD_PRELOAD=" + (folder / "libshapetune_cublas.so").string(), "SHAPETUNE_LOG=1"});
  EXPECT_EQ(alone.output, plain);
  EXPECT_THAT(alone.errors, AllOf(HasSubstr("every call is passed on"), HasSubstr("libshapetune.so.0")));

  const Finished misled = run_program({autotune, "run", "--log", "--", program}, {"SHAPETUNE_ON_MISS=maybe"});
  EXPECT_EQ(misled.output, plain);
  EXPECT_THAT(misled.errors, HasSubstr("every call is passed on: SHAPETUNE_ON_MISS must be"));
}

TEST(AutotuneRun, SetsTheProgramUpAndGivesItsStatus) {
  const Finished run = run_program({autotune, "run", "--record", "shapes.yaml", "--db", ".", "--", "sh", "-c",
                                    "echo $LD_PRELOAD $SHAPETUNE_RECORD $SHAPETUNE_DB $0; exit 7", "--help"},
                                   {"LD_PRELOAD=libm.so.6"});
  EXPECT_EQ(run.status, 7);
  EXPECT_EQ(run.output,
            fmt::format("libm.so.6:{0} {1}/shapes.yaml {1}/. --help\n",
                        build_path("lib/libshapetune_cublas.so").string(), fs::current_path().string()));
}

TEST(AutotuneRun, WorksFromAFolderWithASpaceInItsName) {
  const TemporaryFolder folder;
  fs::create_directories(folder / "my tools/bin");
  fs::copy(autotune, folder / "my tools/bin");
  const Words command{folder / "my tools/bin/autotune", "run", "--log", "--", program};
  EXPECT_THAT(run_program(command).errors, HasSubstr("libshapetune_cublas.so is missing"));
  fs::create_directory_symlink(build_path("lib"), folder / "my tools/lib");
  EXPECT_THAT(run_program(command, {setting("TYPE", CUDA_R_8I)}).errors,
              StartsWith("shapetune: passed on cublasGemmStridedBatchedEx: a_type is not f16"));
}

TEST(AutotuneRun, RefusesBadInput) {
  for (const auto& [words, message] : {std::pair<Words, std::string>{{}, "after two dashes"},
                                       {{"true"}, "after two dashes"},
                                       {{"ls", "-l"}, "after two dashes"},
                                       {{"--"}, "after two dashes"},
                                       {{"--db", "/nowhere", "--", "true"}, "no database at /nowhere"},
                                       {{"--", "/nowhere/app"}, "cannot start /nowhere/app"}}) {
    Words command{autotune, "run"};
    command.insert(command.end(), words.begin(), words.end());
    const Finished run = run_program(command);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr(message));
  }
}

std::optional<std::string> verdict(const Fields& shape, Advice::Basis basis, bool for_vendor = false) {
  const GpuLimits gpu = typical_gpu(90);
  const Problem problem = problem_of(shape);
  for (const Choice& choice : ranked_choices(problem, gpu)) {
    if (family_of(problem, choice).is_vendor() != for_vendor) continue;
    return why_leave_to_vendor(problem, {choice, basis, "so advised"}, gpu);
  }
  return "there is no such choice";
}

TEST(Handover, TakesAMeasuredWinOrAClearPrediction) {
  using enum Advice::Basis;
  const Fields tiny{{"op", "gemm"}, {"m", 3}, {"n", 3}, {"k", 3}, {"batch", 1000000}};
  Fields large{{"op", "gemm"}, {"m", 2048}, {"n", 2048}, {"k", 2048}, {"batch", 4}, {"dtype", "f16"}};
  EXPECT_EQ(verdict(tiny, predicted), std::nullopt);
  EXPECT_EQ(verdict(large, tuned), std::nullopt);
  EXPECT_THAT(verdict(large, predicted), Optional(HasSubstr("no clear gain")));
  EXPECT_THAT(verdict(tiny, tuned, true), Optional(std::string("the choice is cublas, so advised")));
}

TEST(Handover, AnEntryForWhichCublasCouldNotBeTimedIsNoWinOverIt) {
  const Fields pointers{{"op", "gemm"},       {"m", 2048},          {"n", 2048},
                        {"k", 2048},          {"batch", 4},         {"dtype", "f16"},
                        {"pointers_a", true}, {"pointers_b", true}, {"pointers_c", true}};
  EXPECT_THAT(verdict(pointers, Advice::Basis::tuned), Optional(HasSubstr("no clear gain")));
}

}  // namespace
}  // namespace shapetune::impl
