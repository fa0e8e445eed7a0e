// What a run tunes, stores and leaves alone, through real workers on fake GPUs.
#include "tune/run.h"

#include <algorithm>
#include <set>

#include "core/files.h"
#include "jit/pack.h"
#include "store/database_file.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl::tuning {
namespace {

using namespace testing;
using Tune = TunerTest;
using Refresh = TunerTest;

const std::string fastest = "tiles(x=3 y=2)";
const Fields large_space{{"side", std::int64_t{16}}};

TEST_F(Tune, StoresTheFastestWithItsRunnersUpAndTheVendor) {
  const TuneResult result = tune(toy_shape(64));
  EXPECT_EQ(result.status, Status::tuned);
  EXPECT_EQ(result.winner, fastest);
  EXPECT_EQ(result.us, 100);
  EXPECT_EQ(result.vendor_us, 200);
  EXPECT_EQ(result.candidates, 10);
  EXPECT_EQ(warnings, "");

  const Entry entry = entry_of(toy_shape(64));
  EXPECT_EQ(to_text(entry.leaders.at(0).choice), fastest);
  EXPECT_EQ(to_text(entry.leaders.at(1).choice), "tiles(x=3 y=3)");
  EXPECT_EQ(entry.search, Search::guided);
  EXPECT_EQ(entry.provenance.driver, "1.0");
  EXPECT_THAT(subjects_of("verify"), IsSupersetOf(subjects_of("race")));
  EXPECT_FALSE(exists(journal_of(database_file(database, "Fake A"))));
}

TEST_F(Tune, DoesNothingTheSecondTime) {
  tune(toy_shape(64));
  const TuneResult result = tune(toy_shape(64));
  EXPECT_EQ(result.status, Status::kept);
  EXPECT_EQ(result.winner, fastest);
  EXPECT_THAT(events(), IsEmpty());
}

TEST_F(Tune, TunesOneProblemOnceUnderTwoNames) {
  Shape twin = toy_shape(64);
  twin.name = "twin";
  const std::vector<TuneResult> results = tune({toy_shape(64), twin});
  EXPECT_THAT(subjects_of("open"), SizeIs(1));
  EXPECT_EQ(results.at(1).name, "twin");
  EXPECT_EQ(results.at(1).winner, fastest);
  EXPECT_EQ(results.at(1).note, "the same problem as toy/64");

  twin.cache = CacheState::warm;
  EXPECT_THAT(tune({toy_shape(64), twin}).at(1).note, HasSubstr("whose `cache` setting holds"));
}

TEST_F(Tune, StoresByDefaultWhereADispatcherLooks) {
  replace_file(folder / "app.pack", Pack::build({}));
  set_variable("XDG_DATA_HOME", folder / "data");
  const auto tunes_into = [&](const std::string& variable, const std::filesystem::path& wanted) {
    set_variable("SHAPETUNE_DB", variable);
    tune_shapes({toy_shape(64)}, {}, options, test_operations());
    return std::filesystem::exists(database_file(wanted, "Fake A"));
  };
  const std::string pack = folder / "app.pack";
  EXPECT_TRUE(tunes_into(pack + ":" + database.string() + ":" + (folder / "other").string(), database));
  EXPECT_TRUE(tunes_into("", folder / "data/shapetune"));
  EXPECT_THAT([&] { tunes_into(pack, {}); }, ThrowsMessage<Error>(HasSubstr("names only packs")));
}

TEST_F(Tune, CompilesEachKernelOnceAndNoneInTheMeasuringWorker) {
  tune({toy_shape(64), toy_shape(128), toy_shape(256)});
  std::multiset<std::string> kernels;
  std::set<int> compilers, measurers;
  for (const Event& event : events()) {
    if (event.name == "compile") kernels.insert(event.subject);
    (event.name.starts_with("compile") ? compilers : measurers).insert(event.process);
  }
  EXPECT_EQ(kernels.count("toy 3 2 0"), 1);
  EXPECT_EQ(std::set(kernels.begin(), kernels.end()).size(), kernels.size());
  ASSERT_THAT(measurers, SizeIs(1));
  EXPECT_THAT(compilers, Not(Contains(*measurers.begin())));
}

TEST_F(Tune, LetsNoCompilerRunDuringAHostTiming) {
  set_variable("FAKE_STEP_MS", "20");
  tune({toy_shape(64, {{"host", true}}), toy_shape(128, {{"side", std::int64_t{5}}})});

  // A compile that was about to end may slip in as the signal travels; several cannot.
  int host_probes = 0, compiled_meanwhile = 0;
  bool on_host = false, probing = false;
  for (const Event& event : events()) {
    if (event.name == "open") on_host = event.subject.find("host: true") != std::string::npos;
    if (event.name.starts_with("probe")) probing = on_host && event.name == "probe";
    host_probes += probing && event.name == "probe";
    compiled_meanwhile += probing && event.name == "compiled";
  }
  EXPECT_EQ(host_probes, 10);
  EXPECT_LE(compiled_meanwhile, 3);
  EXPECT_TRUE(entry_of(toy_shape(64, {{"host", true}})).host_clock);
}

TEST_F(Tune, ADeeperSearchReplacesAShallowerOneAndNotTheReverse) {
  const Shape shape = toy_shape(64, large_space);
  const TuneResult guided = tune(shape);
  EXPECT_EQ(guided.winner, fastest);
  EXPECT_LE(guided.candidates, 1 + 256 / 4);

  options.exhaustive = true;
  EXPECT_EQ(tune(shape).candidates, 1 + 256);
  EXPECT_THAT(subjects_of("verify"), SizeIs(1 + 256));
  EXPECT_EQ(entry_of(shape).search, Search::exhaustive);

  options.exhaustive = false;
  EXPECT_EQ(tune(shape).status, Status::kept);
  options.retune = true;
  script("90:" + fastest);
  EXPECT_EQ(tune(shape).status, Status::tuned);
  EXPECT_EQ(entry_of(shape).leaders.front().timing.us, 90);
  EXPECT_EQ(entry_of(shape).search, Search::exhaustive);
}

TEST_F(Tune, AnEntryWhoseWinnerIsGoneLendsNoDepthToTheNext) {
  const Shape shape = toy_shape(64);
  options.exhaustive = true;
  tune(shape);
  Entry entry = entry_of(shape);
  entry.leaders = {{{"retired"}, {1}}};
  DatabaseWriter(database_file(database, "Fake A"), stored().gpu, test_operations()).store(entry);

  options.shape_budget_seconds = 1e-6;
  const std::string winner = tune(shape).winner;
  EXPECT_EQ(to_text(entry_of(shape).leaders.front().choice), winner);
  EXPECT_EQ(entry_of(shape).search, Search::partial);
}

TEST_F(Tune, StartsFromANeighboursWinner) {
  const std::string needle = "tiles(x=13 y=11)";
  script("50:" + needle);
  EXPECT_EQ(tune(toy_shape(32, large_space)).winner, fastest);
  options.exhaustive = true;
  EXPECT_EQ(tune(toy_shape(1024, large_space)).winner, needle);
  options.exhaustive = false;
  EXPECT_EQ(tune(toy_shape(2048, large_space)).winner, needle);
}

TEST_F(Tune, KeepsTheIncumbentUntilItIsClearlyBeaten) {
  tune(toy_shape(64));
  options.retune = true;
  script("99.5:tiles(x=1 y=1)");
  EXPECT_EQ(tune(toy_shape(64)).winner, fastest);
  script("97:tiles(x=1 y=1)");
  EXPECT_EQ(tune(toy_shape(64)).winner, "tiles(x=1 y=1)");
}

TEST_F(Tune, RetunesAnEntryForAnotherCacheStateOrWithAnInvalidWinner) {
  Shape shape = toy_shape(64);
  tune(shape);
  shape.cache = CacheState::warm;
  EXPECT_EQ(tune(shape).status, Status::tuned);

  Entry entry = entry_of(shape);
  entry.leaders.front().choice.family = "retired";
  DatabaseWriter(database_file(database, "Fake A"), stored().gpu, test_operations()).store(entry);
  EXPECT_EQ(tune(shape).winner, fastest);
}

TEST_F(Tune, AShapeThatRunsOutOfTimeIsNoSlowerThanItsQuickChoice) {
  const Fields keys{{"op", "pairwise"},
                    {"metric", "l1"},
                    {"m", std::int64_t{300}},
                    {"n", std::int64_t{200}},
                    {"k", std::int64_t{50}}};
  const Shape shape{"hurried", "shapes.yaml:1", parse_problem(test_operations(), keys)};
  tune(toy_shape(64));
  const std::string quick =
      to_text(shape.problem.operation().quick_choices(shape.problem, stored().gpu).at(0));
  script("1:" + quick);
  options.shape_budget_seconds = 1e-6;
  EXPECT_EQ(tune(shape).winner, quick);
}

TEST_F(Tune, AShapeBudgetGivesAVerifiedResultThatALaterRunDeepens) {
  options.shape_budget_seconds = 1e-6;
  const TuneResult hurried = tune(toy_shape(64));
  EXPECT_EQ(hurried.candidates, 2);
  EXPECT_THAT(subjects_of("verify"), UnorderedElementsAre("stock", hurried.winner));
  EXPECT_EQ(entry_of(toy_shape(64)).search, Search::partial);
  EXPECT_EQ(tune(toy_shape(64)).status, Status::kept);

  options.shape_budget_seconds = 0;
  EXPECT_EQ(tune(toy_shape(64)).winner, fastest);
  EXPECT_EQ(entry_of(toy_shape(64)).search, Search::guided);
}

TEST_F(Tune, ARunBudgetServesFirstTheShapesThatTakeMostOfAProgramsTime) {
  std::vector<Shape> shapes{toy_shape(64), toy_shape(128), toy_shape(2'000'000'000)};
  shapes[1].calls = 100;
  options.budget_seconds = 1000;
  tune(shapes);
  EXPECT_THAT(subjects_of("open"),
              ElementsAre(shapes[2].problem.key(), shapes[1].problem.key(), shapes[0].problem.key()));

  options.budget_seconds = 1e-6;
  const TuneResult late = tune(toy_shape(256));
  EXPECT_EQ(late.status, Status::skipped);
  EXPECT_EQ(late.note, "the budget ran out");
}

TEST_F(Tune, AShapeGetsOnlyItsShareOfARunBudget) {
  std::vector<Shape> shapes;
  for (int n = 1000; n >= 1; --n) shapes.push_back(toy_shape(n, large_space));
  set_variable("FAKE_STEP_MS", "5");  // a whole search then fits the budget, but not a thousandth of it
  options.budget_seconds = 100;
  options.exhaustive = true;
  std::atomic<bool> stop = false;
  options.stop = &stop;
  options.on_result = [&](const TuneResult&) { stop = true; };
  EXPECT_EQ(tune(shapes).at(0).note, "search cut short");
}

TEST_F(Tune, PicksShapesByName) {
  options.only = "*/1?8,toy/256";
  const std::vector<TuneResult> results = tune({toy_shape(64), toy_shape(128), toy_shape(256)});
  EXPECT_THAT(results, ElementsAre(testing::Field(&TuneResult::name, "toy/128"),
                                   testing::Field(&TuneResult::name, "toy/256")));
  EXPECT_THAT([&] { tune(toy_shape(64)); }, ThrowsMessage<Error>(HasSubstr("no shape's name matches")));
}

TEST_F(Tune, WritesALineOfTimingsForEachCandidateAndEachFinalist) {
  options.timings = folder / "timings.jsonl";
  script("wrong:tiles(x=2 y=2)");
  tune(toy_shape(64));
  const std::string lines = read_file(options.timings).value();
  EXPECT_EQ(std::count(lines.begin(), lines.end(), '\n'), 10 + std::ssize(subjects_of("race")));
  EXPECT_THAT(lines, StartsWith(R"({"shape": "toy/64", "problem": "{op: toy, n: 64,)"));
  EXPECT_THAT(lines, HasSubstr(R"x("choice": "tiles(x=3 y=2)", "vendor": false, "estimate_us": 105.0, )x"
                               R"("probe_us": 100.0, "final_us": 100.0)"));
  EXPECT_THAT(lines, HasSubstr(R"("failure": "WRONG RESULT: 1 of 100 elements is wrong")"));
}

TEST_F(Tune, PassesOnACallbacksExceptionAndKeepsWhatWasFinished) {
  options.on_result = [](const TuneResult&) { throw Error(ErrorCode::unsupported, "from the host"); };
  EXPECT_THAT([&] { tune({toy_shape(64), toy_shape(128)}); }, ThrowsMessage<Error>(StrEq("from the host")));
  EXPECT_THAT(stored().entries, SizeIs(1));
}

TEST_F(Refresh, RetimesOnlyTheLeadersOfStaleEntries) {
  options.exhaustive = true;
  tune(toy_shape(64));
  options.exhaustive = false;
  set_variable("FAKE_DRIVER", "2.0");
  EXPECT_EQ(tune({toy_shape(64), toy_shape(128)}).at(0).note, "stale: driver 1.0 -> 2.0");

  script("90:tiles(x=3 y=3)");
  EXPECT_THAT(refresh(), SizeIs(2));
  EXPECT_THAT(subjects_of("open"), ElementsAre(toy_shape(64).problem.key()));
  EXPECT_THAT(subjects_of("verify"), UnorderedElementsAre("stock", fastest, "tiles(x=3 y=3)"));
  EXPECT_THAT(subjects_of("race"), UnorderedElementsAreArray(subjects_of("verify")));
  EXPECT_THAT(subjects_of("probe"), IsEmpty());
  const Entry entry = entry_of(toy_shape(64));
  EXPECT_EQ(to_text(entry.leaders.front().choice), "tiles(x=3 y=3)");
  EXPECT_EQ(entry.provenance.driver, "2.0");
  EXPECT_EQ(entry.search, Search::exhaustive);

  refresh();
  EXPECT_THAT(events(), IsEmpty());
}

TEST_F(Refresh, VerifiesAHostCopyThatIsFarBehindAndRacesItOnlyIfItHasCaughtUp) {
  const Shape shape = toy_shape(64, {{"host", true}});
  script("9000:stock");
  tune(shape);
  options.retune = true;

  script("8000:stock");
  refresh();
  EXPECT_THAT(subjects_of("verify"), Contains("stock"));
  EXPECT_THAT(subjects_of("race-once"), ElementsAre("stock"));
  EXPECT_THAT(subjects_of("race"), AllOf(Contains(fastest), Not(Contains("stock"))));
  EXPECT_EQ(entry_of(shape).vendor.value().timing.us, 8000);

  script("50:stock");
  EXPECT_EQ(refresh().at(0).winner, "stock");
  EXPECT_THAT(subjects_of("race"), Contains("stock"));
}

TEST_F(Refresh, SearchesAfreshWhereNoLeaderHoldsUp) {
  tune(toy_shape(64));
  set_variable("FAKE_DRIVER", "2.0");
  script("wrong:x=3");
  EXPECT_EQ(refresh().at(0).winner, "tiles(x=2 y=2)");
}

TEST_F(Refresh, RefusesADatabaseThatIsNotThere) {
  EXPECT_THAT([&] { refresh(); }, ThrowsMessage<Error>(HasSubstr("no such database")));
}

}  // namespace
}  // namespace shapetune::impl::tuning
