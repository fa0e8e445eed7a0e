// The databases in tuning_db/, as the library holds them. scripts/tune_model.sh mends whatever fails here.
#include "dispatch/catalog.h"

#include <gtest/gtest.h>

#include "dispatch/staleness.h"
#include "ops/registry.h"
#include "store/config.h"
#include "store/database_file.h"
#include "support/candidates.h"
#include "support/paths.h"

namespace shapetune::impl {
namespace {

class Shipped : public testing::Test {
 protected:
  void SetUp() override {
    for (const EmbeddedFile& file : shipped_databases()) {
      databases.emplace(file.name, parse_database(file.content, std::string(file.name)));
    }
    ASSERT_FALSE(databases.empty());
  }

  std::map<std::string, Database> databases;
};

TEST_F(Shipped, HoldEveryRowOfTheSuiteTheCoverageAndTheTour) {
  std::vector configs{source_path("configs/coverage.yaml"), source_path("configs/shapes.yaml")};
  for (const auto& config : std::filesystem::directory_iterator(source_path("configs/suite"))) {
    configs.push_back(config);
  }
  for (const std::filesystem::path& config : configs) {
    for (const Shape& shape : read_config(config, registry())) {
      for (const auto& [file, database] : databases) {
        EXPECT_TRUE(database.entries.contains(shape.problem.key()))
            << file << " lacks " << shape.name << " of " << shape.origin;
      }
    }
  }
}

// The driver, the toolkit and the host are those of whoever measured, and need not be this machine's.
TEST_F(Shipped, WereMeasuredOnWhatTheirLeadersRunNow) {
  for (const auto& [file, database] : databases) {
    std::map<std::string, int> stale;
    for (const auto& [key, entry] : database.entries) {
      const Problem problem = problem_of(entry.problem);
      if (entry.provenance.kernels != recipe_hashes(problem, entry.leaders, database.gpu)) {
        ++stale[std::string(problem.operation().name())];
      }
    }
    for (const auto& [operation, count] : stale) {
      ADD_FAILURE() << file << " has " << count << " " << operation << " entries whose leaders have changed; "
                    << "run scripts/tune_model.sh on this GPU: " << database.gpu.name;
    }
  }
}

TEST_F(Shipped, HaveValidWinnersThatTheBuildCompiled) {
  const Catalog catalog(settings_of({.isolated = true}));
  for (const auto& [file, database] : databases) {
    for (const auto& [key, entry] : database.entries) {
      const Problem problem = problem_of(entry.problem);
      EXPECT_EQ(problem.key(), key);
      const Choice& winner = entry.leaders.front().choice;
      ASSERT_EQ(why_invalid(problem, winner, database.gpu), std::nullopt) << file << ": " << entry.name;
      for (const Launch& launch : recipe_of(problem, winner, database.gpu).launches) {
        EXPECT_TRUE(launch.kernel.builtin ||
                    catalog.find_cubin(CubinCache::key(launch.kernel, database.gpu.arch)))
            << file << ": " << entry.name;
      }
    }
  }
}

}  // namespace
}  // namespace shapetune::impl
