// Every copy family on a GPU, checked as the tuner checks it.
#include <set>

#include "api/engine.h"
#include "cases.h"
#include "core/files.h"
#include "layouts.h"
#include "support/gpu_fixture.h"

namespace shapetune::impl::copy {
namespace {

class CopyOnGpu : public GpuTest {
 protected:
  /// Each family that accepts the Problem, with its Choices taken in turn from one Problem to the next.
  void add(const Problem& problem) {
    for (const Family* family : problem.operation().families()) {
      const std::vector<Choice> choices = family->choices(problem, gpu());
      if (!choices.empty()) candidates.emplace_back(problem, choices[candidates.size() % choices.size()]);
    }
    if (problem.as<Copy>().touches(Memory::pageable)) {
      candidates.emplace_back(problem, problem.operation().general_choice(problem));
    }
  }

  void add_each_direction(const Layout& upload) {
    for (const Memory memory : {Memory::device, Memory::pinned, Memory::pageable}) {
      add(copy_problem(upload, Memory::device, memory));
      add(copy_problem(upload.reversed(), memory, Memory::device));
    }
  }

  void expect_families_and_dispatcher_right() const {
    expect_right(candidates);
    const auto engine = std::make_shared<Engine>(
        DispatcherOptions{.cache = user_cache_folder().value_or(""), .isolated = true});
    std::set<std::string> seen;
    for (const auto& [problem, choice] : candidates) {
      if (!seen.insert(problem.key()).second) continue;
      Replay replay(engine, problem);
      EXPECT_EQ(Harness(problem, CacheState::warm, machine()).verify(std::ref(replay)), std::nullopt)
          << problem.key();
    }
  }

  std::vector<Candidate> candidates;
};

TEST_F(CopyOnGpu, EachPathOfEachKernel) {
  for (const KernelCase& test : kernel_cases()) candidates.emplace_back(test.problem(), test.choice);
  expect_right(candidates);
}

TEST_F(CopyOnGpu, RandomLayoutsBetweenEveryPairOfMemories) {
  std::mt19937 random(9);
  for (int trial = 0; trial < 128; ++trial) {
    add(copy_problem(random_layout(random, trial < 96 ? 50'000 : 3'000'000), all_memories[trial % 4],
                     all_memories[trial / 4 % 4]));
  }
  expect_right(candidates);
}

TEST_F(CopyOnGpu, RowsOfOneByte) {
  add_each_direction({1, {{1'000'000, 1, 64}}});
  expect_families_and_dispatcher_right();
}

TEST_F(CopyOnGpu, SourcePitchesThatTheTwoDimensionalCallRefuses) {
  for (const std::int64_t pitch : {0, 40, -100, -112}) {
    for (const Memory memory : all_memories)
      add(copy_problem({100, {{3000, 100, pitch}}}, Memory::device, memory));
  }
  expect_families_and_dispatcher_right();
}

TEST_F(CopyOnGpu, EachFaceOfAGrid) {
  constexpr std::int64_t row = 64 * 4, plane = 64 * row;
  for (const Layout& face :
       {Layout{plane}, Layout{row, {{64, row, plane}}}, Layout{4, {{64, row, plane}, {64, 4, row}}}}) {
    add_each_direction(face);
  }
  expect_families_and_dispatcher_right();
}

TEST_F(CopyOnGpu, AColumnMajorSliceTransposedInSeveralSlabs) {
  add_each_direction({4, {{40000, 1200, 4}, {300, 4, 50001 * 4}}});
  expect_families_and_dispatcher_right();
}

TEST_F(CopyOnGpu, MoreThanFourBillionBytes) {
  if (gpu().memory_bytes < std::int64_t{16} << 30) GTEST_SKIP() << "the card is too small";
  add(copy_problem({3, {{1'500'000'000, 3, 4}}}));
  std::erase_if(candidates,
                [](const Candidate& candidate) { return candidate.second.family == "memcpy_2d"; });
  expect_right(candidates);
}

}  // namespace
}  // namespace shapetune::impl::copy
