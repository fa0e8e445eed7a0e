// The tensor-core families, and lists of more than 32 neighbours, on the host runner.
#include "host_runner/host_machine.h"
#include "measure/verifier.h"
#include "ops/pairwise/hard_sets.h"

namespace shapetune::impl::pairwise {
namespace {

void expect_as_exact_on_host(const std::string& keys, const HardSet& set, const std::string& text) {
  const Problem problem = row(keys);
  const Choice tested = parse_choice(text).value();
  HostMachine machine;
  expect_as_exact(problem, set, {tested}, machine, [&](const Choice& choice, const Buffers& buffers) {
    Recipe recipe = recipe_of(problem, choice, small_gpu());
    // The exact kernel would hide a filter that leaves everything to it.
    if (choice == tested && !set.defeats_filter) {
      std::erase_if(recipe.launches,
                    [](const Launch& launch) { return launch.kernel.name.starts_with("pairwise_prebuilt"); });
    }
    machine.run_with_workspace(recipe, buffers);
  });
}

TEST(TensorCoresOnHost, ASearchGivesTheExactAnswerOnHardSets) {
  const std::string raw = "filter(prepares=0 splits=2 tiles_in_run=1)";
  const std::string prepared = "filter(prepares=1 splits=1 tiles_in_run=2)";
  for (const HardSet& set : hard_sets) {
    expect_as_exact_on_host("metric: l2, m: 9, n: 470, k: 13, count: 3", set, prepared);
    expect_as_exact_on_host("metric: l2, dtype: bf16, out_dtype: f32, m: 9, n: 300, k: 24, count: 2", set,
                            prepared);
    expect_as_exact_on_host("metric: sq_l2, dtype: f16, out_dtype: f32, m: 9, n: 300, k: 16, count: 3", set,
                            raw);
  }
}

TEST(TensorCoresOnHost, OtherSearchesGiveTheExactAnswerOnHardSets) {
  const std::array<std::string, 4> kinds{"metric: cosine", "metric: dot, largest: true",
                                         "metric: correlation, dtype: f64", "metric: dot, dtype: f64"};
  for (std::size_t i = 0; i < 2 * hard_sets.size(); ++i) {
    HardSet set = hard_sets[i / 2];
    set.defeats_filter = set.name != "plain" && set.name != "a few NaN rows";
    expect_as_exact_on_host(kinds[i % 4] + ", m: 9, n: 300, k: 12, count: 2", set,
                            "filter(prepares=1 splits=1 tiles_in_run=1)");
  }
}

TEST(TensorCoresOnHost, AMatrixKeepsItsGuaranteesOnHardSets) {
  const std::array<std::string, 4> kinds{"metric: cosine, dtype: f16, out_dtype: f32", "metric: correlation",
                                         "metric: sq_l2, dtype: f64",
                                         "metric: l2, dtype: f16, out_dtype: f32"};
  const std::array<std::string, 2> choices{"tensor(prepares=0)", "tensor(prepares=1)"};
  for (std::size_t i = 0; i < hard_sets.size(); ++i) {
    expect_as_exact_on_host("metric: l2, m: 40, k: 33, b_is_a: true", hard_sets[i], choices[i % 2]);
    expect_as_exact_on_host("metric: cosine, m: 40, k: 33, b_is_a: true", hard_sets[i], choices[1 - i % 2]);
    expect_as_exact_on_host(kinds[i % 4] + ", m: 21, n: 40, k: 40", hard_sets[i], choices[0]);
  }
  for (const std::string& choice : choices)
    expect_as_exact_on_host("metric: sq_l2, m: 140, k: 70, b_is_a: true", hard_sets[0], choice);
}

TEST(TensorCoresOnHost, MatchTheReferenceWithEitherInstruction) {
  for (const int arch : {80, 90}) {
    for (const auto& [keys, choice] :
         {std::pair{"metric: l2, dtype: bf16, batch: 2, m: 70, n: 9, k: 70, layout_a: [1, 70]",
                    "tensor(prepares=0)"},
          {"metric: cosine, dtype: f16, batch: 2, m: 35, n: 70, k: 131, align_a: 2", "tensor(prepares=0)"},
          {"metric: cosine, dtype: f16, batch: 2, m: 5, n: 9, k: 131", "tensor(prepares=1)"},
          {"metric: l2, m: 9, n: 20, k: 200", "tensor(prepares=1)"},  // with spare slabs
          {"metric: l2, batch: 3, m: 9, n: 20, k: 130",
           "tensor(prepares=1)"},  // with too many tiles for them
          {"metric: sq_l2, dtype: f16, m: 9, n: 40, k: 10", "tensor(prepares=0)"},
          {"metric: l2, dtype: f16, m: 3, n: 300, k: 200, count: 2",
           "filter(prepares=0 splits=1 tiles_in_run=2)"},
          {"metric: l2, dtype: f16, m: 3, n: 300, k: 67, count: 2",
           "filter(prepares=0 splits=1 tiles_in_run=2)"},
          {"metric: l2, m: 3, n: 300, k: 67, count: 2", "filter(prepares=0 splits=1 tiles_in_run=2)"},
          {"metric: cosine, m: 5, n: 131, k: 100, layout_out: [300, -2]", "tensor(prepares=0)"},
          {"metric: l2, dtype: bf16, batch: 2, m: 3, n: 140, k: 200, count: 2",
           "filter(prepares=1 splits=1 tiles_in_run=1)"},
          {"metric: dot, dtype: f16, m: 3, n: 140, k: 200, count: 4, index_dtype: i32",
           "filter(prepares=0 splits=1 tiles_in_run=1)"},
          {"metric: cosine, m: 133, n: 40, k: 9, count: 1, layout_b: [-20, 2]",
           "filter(prepares=1 splits=1 tiles_in_run=8)"}})
      EXPECT_TRUE(right_on_host(row(keys), parse_choice(choice).value(), small_gpu(arch))) << arch;
  }
}

TEST(TensorCoresOnHost, VerificationRejectsKernelsThatAreRightOnlyOnRandomRows) {
  for (const auto& [keys, choice] :
       {std::pair{"metric: l2, m: 130, n: 128, k: 40", "tensor(prepares=0)"},
        {"metric: l2, m: 9, n: 300, k: 16, count: 2", "filter(prepares=0 splits=1 tiles_in_run=1)"}}) {
    const Problem problem = row(keys);
    Recipe recipe = recipe_of(problem, parse_choice(choice).value(), small_gpu());
    std::erase_if(recipe.launches,
                  [](const Launch& launch) { return launch.kernel.name.starts_with("pairwise_prebuilt"); });
    HostMachine machine;
    const OperandSets sets(problem, 1, machine);
    const auto run = [&](const Buffers& buffers) { machine.run_with_workspace(recipe, buffers); };
    EXPECT_THAT(make_verifier(problem, sets, machine)->check(run).value_or("right"),
                testing::EndsWith("on hard inputs"))
        << keys;
  }
}

TEST(LongListsOnHost, MatchTheReference) {
  for (const auto& [keys, choice] :
       {std::pair{"metric: l1, m: 3, n: 200, k: 3, count: 70", "general"},
        {"metric: linf, dtype: f64, m: 3, n: 300, k: 3, count: 65, largest: true",
         "prebuilt(side=2 splits=3 threads_m=2 threads_n=32 tile_k=4)"},
        {"metric: l2, m: 3, n: 100, k: 3, count: 100",
         "prebuilt(side=2 splits=1 threads_m=2 threads_n=32 tile_k=4)"},
        {"metric: l2, m: 2, n: 2600, k: 4, count: 40", "filter(prepares=0 splits=2 tiles_in_run=1)"}})
    EXPECT_TRUE(right_on_host(row(keys), parse_choice(choice).value()));
}

TEST(LongListsOnHost, PutNaNLastInTheOrderOfTheIndices) {
  Case test{"metric: l1, m: 1, n: 90, k: 1, count: 80", {0}, numbers(90, [](int j) {
              return j % 2 ? 99 - j : nan;
            })};
  for (int place = 0; place < 80; ++place) {
    test.expected.push_back(place < 45 ? 10 + 2 * place : nan);
    test.indices.push_back(place < 45 ? 89 - 2 * place : 2 * (place - 45));
  }
  HostMachine machine;
  for (const Choice& choice : one_of_each_family(row(test.keys), small_gpu())) {
    const Recipe recipe = recipe_of(row(test.keys), choice, small_gpu());
    expect_case(test, machine, [&](const Buffers& buffers) { machine.run_with_workspace(recipe, buffers); });
  }
}

}  // namespace
}  // namespace shapetune::impl::pairwise
