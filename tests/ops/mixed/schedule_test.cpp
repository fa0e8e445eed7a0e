// What a MixedBatch refuses, the order of its Tasks, and the Problem that stands for it.
#include "ops/mixed/cases.h"
#include "ops/mixed/problem.h"
#include "support/candidates.h"

namespace shapetune::impl::mixed {
namespace {

TEST(MixedTable, RefusesAWrongRowByItsNumber) {
  for (const auto& [table, message] : std::vector<std::pair<Table, std::string>>{
           {{{1, 1, 1, 0, 0, 0}, {1, 1, -1, 0, 0, 1}},
            "row 1 of the table has k = -1, which must be from 0 to"},
           {{{1, 1, 1, 0, INT64_MAX, 0}}, "row 0 of the table has b = 9223372036854775807"},
           {{{2, 2, 1, 0, 0, 7}, {1, 1, 1, 0, 0, 0}, {2, 2, 1, 0, 0, 4}},
            "row 0 of the table has a 2 x 2 block at 7 of out, which overlaps the 2 x 2 block of row 2 at 4"},
           {{{2, 3, 1, 0, 0, 0}, {3, 2, 1, 0, 0, 0}}, "row 1 of the table has a 3 x 2 block at 0"},
           {{{1 << 30, 1 << 30, 1, 0, 0, 0}}, "row 0 of the table takes the batch past 2^31 tiles"}}) {
    EXPECT_THAT([rows = table] { return MixedBatch(rows); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(message)));
  }
}

TEST(MixedTable, ALargeProductIsCutUpAndGoesFirst) {
  const Schedule schedule(Table{{2, 2, 2, 0, 0, 0}, {500, 500, 500, 0, 0, 4}, {0, 9, 9, 0, 0, 1}});
  EXPECT_EQ(schedule.tasks, 16 * 16 + 1);
  kernels::mixed::Task last{};
  std::memcpy(&last, &schedule.bytes.at(schedule.bytes.size() - sizeof last), sizeof last);
  EXPECT_EQ(last.m, 2);
}

// Databases and recordings hold this text.
TEST(MixedTable, TheTunersTableHasTheSummaryOfItsProblem) {
  const Problem problem = problem_of({{"op", "matmul_mixed"},
                                      {"count", 96000},
                                      {"sizes", Integers{23, 5, 13, 13, 5, 23}},
                                      {"per_block", 4},
                                      {"dtype", "f16"},
                                      {"out_dtype", "f32"},
                                      {"trans_a", true},
                                      {"trans_b", true},
                                      {"beta", 0.5}});
  EXPECT_EQ(problem.key(),
            "{op: matmul_mixed, count: 100000, sizes: [5, 13, 23], per_block: 4, trans_a: true, trans_b: "
            "true, beta: 1, dtype: f16, out_dtype: f32}");
  EXPECT_EQ(problem_of(problem.fields()).key(), problem.key());
  const Mixture& mixture = mixture_of(problem);
  EXPECT_EQ(attributes_of(mixture.example().summary, false, false, false),
            attributes_of(mixture.summary, false, false, false));
}

}  // namespace
}  // namespace shapetune::impl::mixed
