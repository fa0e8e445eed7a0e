// Every way for a candidate, a compiler, a shape or a database to go wrong, and the run going on.
#include <algorithm>

#include "core/files.h"
#include "store/database_file.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl::tuning {
namespace {

using namespace testing;

const std::string best_tiles = "tiles(x=3 y=2)";
const std::string second = "tiles(x=3 y=3)";

struct Fault {
  std::string name;
  std::string script;
  std::string reason;
};

void PrintTo(const Fault& fault, std::ostream* out) { *out << fault.name; }

class FaultTolerance : public TunerTest {
 protected:
  const Shape shape = toy_shape(64);

  TuneResult tune_with(const Fault& fault) {
    script(fault.script);
    if (fault.script.starts_with("hang")) options.time_limit_seconds = 0.7;
    return tune(shape);
  }
};

class PermanentFault : public FaultTolerance, public WithParamInterface<Fault> {};
class TransientFault : public FaultTolerance, public WithParamInterface<Fault> {};

TEST_P(PermanentFault, IsRecordedAndNotTriedAgain) {
  EXPECT_EQ(tune_with(GetParam()).winner, second);
  EXPECT_THAT(warnings, AllOf(HasSubstr(best_tiles), HasSubstr(GetParam().reason)));
  const std::vector<Failure> failures = entry_of(shape).failures;
  ASSERT_THAT(failures, SizeIs(1));
  EXPECT_EQ(to_text(failures[0].choice), best_tiles);
  EXPECT_THAT(failures[0].reason, HasSubstr(GetParam().reason));

  script("");
  options.retune = true;
  EXPECT_EQ(tune(shape).winner, second);
  EXPECT_EQ(entry_of(shape).failures, failures);

  set_variable("FAKE_DRIVER", "2.0");
  EXPECT_EQ(tune(shape).winner, best_tiles);
}

INSTANTIATE_TEST_SUITE_P(Of, PermanentFault,
                         Values(Fault{"WrongResult", "wrong:" + best_tiles,
                                      "WRONG RESULT: 1 of 100 elements"},
                                Fault{"Trap", "trap:" + best_tiles, "illegal instruction"},
                                Fault{"TrapInTheRace", "race-trap:" + best_tiles, "illegal instruction"},
                                Fault{"Crash", "crash:" + best_tiles, "crashed (signal 11"},
                                Fault{"Hang", "hang:" + best_tiles, "time limit"},
                                Fault{"CompileError", "refuse:toy 3 2 0", "expected a \";\""},
                                Fault{"CompilerCrash", "crash:toy 3 2 0", "while compiling"}));

TEST_P(TransientFault, IsTriedAgain) {
  EXPECT_EQ(tune_with(GetParam()).candidates, 10 + 1);
  EXPECT_THAT(warnings, HasSubstr(GetParam().reason));
  EXPECT_THAT(entry_of(shape).failures, IsEmpty());

  script("");
  EXPECT_EQ(tune(shape).winner, best_tiles);
}

TEST_P(TransientFault, LeavesAGoodEntryAsItWas) {
  tune(shape);
  const Entry good = entry_of(shape);
  options.retune = true;
  EXPECT_THAT(tune_with(GetParam()).note, AllOf(HasSubstr("left as it was"), HasSubstr(GetParam().reason)));
  set_variable("FAKE_DRIVER", "2.0");
  EXPECT_EQ(refresh().at(0).status, Status::failed);
  EXPECT_EQ(entry_of(shape), good);
}

INSTANTIATE_TEST_SUITE_P(Of, TransientFault,
                         Values(Fault{"NoMemory", "no-memory:" + best_tiles, "no free memory"},
                                Fault{"KilledWorker", "killed:" + best_tiles, "was killed"},
                                Fault{"BusyGpu", "hang:" + best_tiles + ";busy:device 0", "on a busy GPU"}));

TEST_F(FaultTolerance, AFastWrongCandidateNeverWinsHoweverCostlyVerifyingIs) {
  script(
      "500000:tiles(x=1;500000:tiles(x=2;500000:y=1;490000:x=3 y=2;480000:x=3 y=3;wrong:x=3 "
      "y=3;600000:stock");
  EXPECT_EQ(tune(shape).winner, best_tiles);
  EXPECT_THAT(warnings, HasSubstr(second + ": WRONG RESULT"));
  EXPECT_THAT(subjects_of("verify"), SizeIs(Lt(10)));
  EXPECT_THAT(subjects_of("verify"), IsSupersetOf(subjects_of("race")));
}

TEST_F(FaultTolerance, APrunedCandidateIsProbedOnceAndNoMore) {
  script("1000:" + second);
  tune(shape);
  EXPECT_THAT(subjects_of("probe"), Contains(second).Times(1));
  EXPECT_THAT(subjects_of("verify"), Not(Contains(second)));
}

TEST_F(FaultTolerance, OneCandidatesStrayWritesDoNotCondemnTheNext) {
  script("spoil:tiles(x=2 y=2);1000:tiles(x=2 y=2)");
  EXPECT_EQ(tune(shape).winner, best_tiles);
  EXPECT_THAT(entry_of(shape).failures, IsEmpty());
}

TEST_F(FaultTolerance, AFamilyThatKeepsFaultingIsGivenUp) {
  script("trap:tiles");
  options.exhaustive = true;
  EXPECT_EQ(tune(shape).winner, "stock");
  EXPECT_THAT(entry_of(shape).failures, SizeIs(4));
  EXPECT_THAT(warnings, HasSubstr("skipping the rest"));
  EXPECT_EQ(entry_of(shape).search, Search::guided);
}

TEST_F(FaultTolerance, AFailedShapeNamesItsLineAndStopsNoOther) {
  script("too-big:n: 128");
  const std::vector<TuneResult> results = tune({toy_shape(64), toy_shape(128), toy_shape(256)});
  EXPECT_EQ(results.at(1).status, Status::failed);
  EXPECT_EQ(results.at(1).note, "toys.yaml:128: too big for the card");
  EXPECT_THAT(stored().entries, SizeIs(2));
}

TEST_F(FaultTolerance, AShapeWithNoRightCandidateFails) {
  script("wrong:");
  const TuneResult result = tune(shape);
  EXPECT_EQ(result.status, Status::failed);
  EXPECT_THAT(result.note, HasSubstr("none of 10 candidates works"));
  EXPECT_THAT(stored().entries, IsEmpty());
}

TEST_F(FaultTolerance, ABusyGpuDrawsAWarning) {
  script("busy:device 0");
  EXPECT_EQ(tune(shape).status, Status::tuned);
  EXPECT_THAT(warnings, HasSubstr("GPU 0 (Fake A) is busy"));
}

TEST_F(FaultTolerance, AStopKeepsTheFinishedShapesAndTheNextRunResumes) {
  std::atomic<bool> stop = false;
  options.stop = &stop;
  options.on_progress = [&](const TuneProgress& now) { stop = now.shapes_done == 1 && now.candidates > 2; };
  const std::vector<Shape> shapes{toy_shape(64), toy_shape(128)};
  EXPECT_EQ(tune(shapes).at(1).note, "the run was stopped");

  options.stop = nullptr;
  tune(shapes);
  EXPECT_THAT(subjects_of("open"), ElementsAre(shapes[1].problem.key()));
}

TEST_F(FaultTolerance, ADatabaseThatCannotTakeResultsIsRefusedBeforeAnyWork) {
  database = folder / "db.yaml";
  tune(shape);
  set_variable("FAKE_GPUS", "Fake B");
  EXPECT_THAT([&] { tune(shape); }, ThrowsMessage<Error>(HasSubstr("holds results for Fake A")));

  for (const std::string text : {"format: 99\n", "entries: [{"}) {
    replace_file(database, text);
    EXPECT_THAT([&] { tune(shape); }, ThrowsMessage<Error>(HasSubstr(database.string())));
    EXPECT_EQ(read_file(database), text);
    EXPECT_THAT(events(), IsEmpty());
  }
}

TEST_F(FaultTolerance, AMissingWorkerIsNamed) {
  set_variable("SHAPETUNE_WORKER", folder / "absent");
  EXPECT_THAT([&] { tune(shape); }, ThrowsMessage<Error>(HasSubstr("cannot start the worker")));
}

}  // namespace
}  // namespace shapetune::impl::tuning
