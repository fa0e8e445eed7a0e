// The base of tests that run the tuner, with the test worker and by default one fake GPU.
#pragma once

#include <gmock/gmock.h>

#include <map>

#include "shapetune/tuner.h"
#include "store/database.h"
#include "support/paths.h"
#include "support/toy_operation.h"

namespace shapetune::impl {

class TunerTest : public testing::Test {
 protected:
  using Status = TuneResult::Status;

  /// A line of FAKE_LOG; see tune/worker/fake_backend.h.
  struct Event {
    int process;
    std::string name;
    std::string subject;
  };

  TunerTest();
  ~TunerTest() override;

  /// For this test only. An empty value unsets the variable.
  void set_variable(const std::string& name, const std::string& value);
  void script(const std::string& script) { set_variable("FAKE_SCRIPT", script); }
  /// As under mpirun, on one node.
  void become_rank(int rank, int ranks);

  /// These start from an empty log and no warnings.
  std::vector<TuneResult> tune(const std::vector<Shape>& shapes);
  TuneResult tune(const Shape& shape) { return tune(std::vector{shape}).at(0); }
  std::vector<TuneResult> refresh();

  std::vector<Event> events() const;
  std::vector<std::string> subjects_of(const std::string& event) const;
  Database stored(const std::string& gpu = "Fake A") const;
  Entry entry_of(const Shape& shape) const { return stored().entries.at(shape.problem.key()); }

  TemporaryFolder folder;
  std::filesystem::path database = folder / "db";
  TuneOptions options{.jobs = 2};
  std::string warnings;

 private:
  void forget();

  std::map<std::string, std::optional<std::string>> saved_variables_;
};

}  // namespace shapetune::impl
