// Points the tuner at the test worker, and reads back what that did.
#include "support/tuner_fixture.h"

#include <cstdlib>
#include <fstream>

#include "core/files.h"
#include "store/database_file.h"
#include "tune/run.h"

namespace shapetune::impl {

TunerTest::TunerTest() {
  set_variable("SHAPETUNE_WORKER", build_path("tests/test_worker"));
  set_variable("FAKE_GPUS", "Fake A");
  set_variable("FAKE_LOG", folder / "log");
  // One name for each test rather than for each run of it, since its lock file stays in /tmp.
  set_variable("FAKE_BUS",
               std::string("fake-") + testing::UnitTest::GetInstance()->current_test_info()->name());
  for (const char* name : {"OMPI_COMM_WORLD_RANK", "PMI_RANK", "SLURM_PROCID", "SLURM_ARRAY_TASK_ID"}) {
    set_variable(name, "");
  }
  options.on_warning = [this](const std::string& message) { warnings += message + "\n"; };
}

TunerTest::~TunerTest() {
  for (const auto& [name, value] : saved_variables_) set_variable(name, value.value_or(""));
}

void TunerTest::become_rank(int rank, int ranks) {
  for (const std::string scope : {"OMPI_COMM_WORLD_", "OMPI_COMM_WORLD_LOCAL_"}) {
    set_variable(scope + "RANK", std::to_string(rank));
    set_variable(scope + "SIZE", std::to_string(ranks));
  }
}

void TunerTest::set_variable(const std::string& name, const std::string& value) {
  saved_variables_.try_emplace(name, environment(name.c_str()));
  value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
}

void TunerTest::forget() {
  std::filesystem::remove(folder / "log");
  warnings.clear();
}

std::vector<TuneResult> TunerTest::tune(const std::vector<Shape>& shapes) {
  forget();
  return tuning::tune_shapes(shapes, database, options, test_operations());
}

std::vector<TuneResult> TunerTest::refresh() {
  forget();
  return tuning::refresh_entries(database, options, test_operations());
}

std::vector<TunerTest::Event> TunerTest::events() const {
  std::vector<Event> events;
  std::ifstream log(folder / "log");
  for (Event event; log >> event.process >> event.name >> std::ws && std::getline(log, event.subject);) {
    events.push_back(event);
  }
  return events;
}

std::vector<std::string> TunerTest::subjects_of(const std::string& event) const {
  std::vector<std::string> subjects;
  for (const Event& each : events()) {
    if (each.name == event) subjects.push_back(each.subject);
  }
  return subjects;
}

Database TunerTest::stored(const std::string& gpu) const {
  return load_database(database_file(database, gpu), test_operations()).value_or(Database{});
}

}  // namespace shapetune::impl
