// Complex products on a GPU: ours and cuBLAS's against the reference, and the public calls on known cases.
#include "ops/gemm/complex/cases.h"
#include "support/dispatcher_fixture.h"

namespace shapetune::impl::gemm {
namespace {

using ComplexOnGpu = DispatcherOnGpu;

// Small enough to run under compute-sanitizer.
TEST_F(ComplexOnGpu, IsRightOnEveryPath) {
  std::vector<Candidate> candidates;
  for (const Sample& sample : complex_samples) {
    const Candidate candidate{product(sample.keys), *parse_choice(sample.choice)};
    if (gpu().arch >= 80 || candidate.second["mma"] == 0) candidates.push_back(candidate);
  }
  expect_right(candidates);
}

TEST_F(ComplexOnGpu, EveryFamilyIsRightOnRandomLayouts) {
  std::vector<std::string> rows{
      "dtype: c64, batch: 70000, m: 3, n: 4, k: 5, trans_a: true, conj_a: true, beta: 1",
      "dtype: c128, batch: 50, m: 33, n: 20, k: 17, trans_b: true, conj_b: true, beta: 1",
      "dtype: c64, batch: 90, m: 9, n: 8, k: 7, pointers_a: true, pointers_b: true, pointers_c: true"};
  std::mt19937 random(8);
  for (int i = 0; i < 5; ++i) {
    rows.insert(rows.end(),
                {random_product(random, 12, 12, 20000, true), random_product(random, 48, 48, 500, true),
                 random_product(random, 200, 300, 3, true)});
  }
  std::vector<Candidate> candidates;
  for (const std::string& keys : rows) {
    const Problem problem = product(keys);
    for (const Family* family : problem.operation().families()) {
      std::vector<Choice> choices = family->discover(problem, resources());
      if (choices.empty()) choices = sample_choices(problem, family->name(), gpu(), 2);
      choices.resize(std::min<std::size_t>(choices.size(), 2));
      for (const Choice& choice : choices) candidates.emplace_back(problem, choice);
    }
  }
  expect_right(candidates);
}

TEST_F(ComplexOnGpu, GivesTheKnownAnswers) {
  const Dispatcher dispatcher({.isolated = true});
  expect_plain_complex_values<float>(dispatcher);
  expect_plain_complex_values<double>(dispatcher);
  expect_complex_scalars_rules(dispatcher);
  expect_complex_c_calls();
}

}  // namespace
}  // namespace shapetune::impl::gemm
