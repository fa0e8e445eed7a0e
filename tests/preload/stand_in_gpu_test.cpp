// The cuBLAS stand-in in front of the real cuBLAS.
#include <gmock/gmock.h>

#include "ops/registry.h"
#include "store/config.h"
#include "support/gpu_fixture.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/tuned.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

using StandInOnGpu = GpuTest;

TEST_F(StandInOnGpu, RecordsAProgramsShapesThenRunsOursAndPassesOnTheRest) {
  if (gpu().arch < 80) GTEST_SKIP() << "cuBLAS has no bf16 products before sm_80";
  const TemporaryFolder folder;
  const std::string autotune = build_path("bin/autotune"), program = build_path("tests/cublas_program");

  // With nothing tuned for them, these settings leave every product to cuBLAS, which checks the program
  // itself.
  const Finished first =
      run_program({autotune, "run", "--log", "--record", folder / "shapes.yaml", "--", program},
                  {"SHAPETUNE_ON_MISS=error"});
  ASSERT_EQ(first.status, 0) << first.output << first.errors;
  EXPECT_THAT(first.errors, Not(HasSubstr(" runs ")));
  const std::vector<Shape> shapes = read_config(folder / "shapes.yaml", registry());
  ASSERT_EQ(shapes.size(), 6);

  // A column-major product is stored as its row-major twin, in which m has become n.
  const auto is_for_cublas = [](const Shape& shape) {
    return shape.problem.key().find(" n: 6,") != std::string::npos;
  };
  ASSERT_EQ(std::count_if(shapes.begin(), shapes.end(), is_for_cublas), 1);
  Leaders leaders;
  for (const Shape& shape : shapes) {
    const std::vector<Choice> ranked = ranked_choices(shape.problem, gpu());
    const auto winner = std::find_if(ranked.begin(), ranked.end(), [&](const Choice& choice) {
      return family_of(shape.problem, choice).is_vendor() == is_for_cublas(shape);
    });
    ASSERT_NE(winner, ranked.end());
    leaders.push_back({shape.problem, {*winner}});
  }
  const std::string database = write_tuned(folder / "db.yaml", gpu(), leaders);

  const Finished second = run_program({autotune, "run", "--log", "--db", database, "--", program});
  ASSERT_EQ(second.status, 0) << second.output << second.errors;
  EXPECT_EQ(second.output, first.output);
  for (const Shape& shape : shapes) {
    EXPECT_THAT(second.errors, HasSubstr(shape.problem.key() +
                                         (is_for_cublas(shape) ? ": the choice is cublas" : " runs ")));
  }
  EXPECT_THAT(second.errors, AllOf(HasSubstr("lda is less than"), HasSubstr("the pointer mode")));
  EXPECT_THAT(first.errors, HasSubstr("passed on cublasDgemmGroupedBatched"));
  EXPECT_THAT(second.errors, Not(HasSubstr("passed on cublasDgemmGroupedBatched")));
}

}  // namespace
}  // namespace shapetune::impl
