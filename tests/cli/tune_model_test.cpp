// scripts/tune_model.sh, in a bundle with a few shapes and a fake GPU.
#include "core/files.h"
#include "store/database_file.h"
#include "support/process.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl {
namespace {

using namespace testing;
namespace fs = std::filesystem;

class TuneModel : public TunerTest {
 protected:
  TuneModel() {
    fs::create_directories(configs / "suite");
    fs::create_directory(bundle / "scripts");
    fs::copy(source_path("scripts/tune_model.sh"), bundle / "scripts");
    fs::create_directory_symlink(build_path("bin"), bundle / "bin");
    write_copies("suite/first.yaml", "1000");
    write_copies("suite/second.yaml", "2000");
    write_copies("coverage.yaml", "[3000, 4000]");
  }

  void write_copies(const std::string& config, const std::string& heights) const {
    replace_file(configs / config,
                 "shapes:\n  - {op: copy, width_bytes: 64, src_pitch: 256, height: " + heights + "}\n");
  }

  Finished run(const std::vector<std::string>& variables = {}) const {
    return run_program({bundle / "scripts/tune_model.sh", database}, variables);
  }

  const fs::path bundle = folder / "a bundle", configs = bundle / "tests/source/configs";
};

TEST_F(TuneModel, NamesThisModelsFileAndResumesAndRenews) {
  ASSERT_EQ(run({"FAKE_GPUS=Fake A 2"}).status, 0);
  const Finished first = run();
  EXPECT_EQ(first.status, 0) << first.errors;
  EXPECT_THAT(first.output, EndsWith("Ready to contribute: " + (database / "fake_a.yaml").string() + "\n"));
  EXPECT_THAT(stored().entries, SizeIs(4));

  EXPECT_THAT(run().output, AllOf(HasSubstr("Ready"), Not(ContainsRegex("[1-9] tuned"))));
  EXPECT_EQ(run({"FAKE_DRIVER=2.0"}).status, 0);
  for (const auto& [key, entry] : stored().entries) EXPECT_EQ(entry.provenance.driver, "2.0") << key;
}

TEST_F(TuneModel, LeavesOutNoShapeWhenTheBudgetPasses) {
  // Once the suite is stored, one worker takes longer to start than the whole budget.
  write_copies("coverage.yaml", "3000");
  const fs::path worker = folder / "slow-worker";
  replace_file(worker, R"(#!/bin/sh
if grep -qs 'height: 2000' "$DB" && mkdir "$0.slept" 2>/dev/null; then sleep 1.1; fi
exec "$WORKER" "$@"
)");
  fs::permissions(worker, fs::perms::owner_all);
  const Finished slow =
      run({"SHAPETUNE_WORKER=" + worker.string(), "DB=" + (database / "fake_a.yaml").string(),
           "WORKER=" + build_path("tests/test_worker").string()});
  EXPECT_THAT(slow.output, HasSubstr("1 skipped")) << slow.errors;
  EXPECT_THAT(stored().entries, SizeIs(3));
}

TEST_F(TuneModel, GoesOnPastAShapeThatFails) {
  const Finished finished = run({"FAKE_SCRIPT=too-big:1000"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.output, AllOf(HasSubstr("Some shapes failed"), Not(HasSubstr("Ready"))));
  EXPECT_THAT(stored().entries, SizeIs(3));
}

TEST_F(TuneModel, WithNoGpuSaysSoAndWritesNothing) {
  set_variable("SHAPETUNE_WORKER", "");
  const Finished finished = run({"CUDA_VISIBLE_DEVICES="});
  EXPECT_EQ(finished.status, 3);
  EXPECT_THAT(finished.errors, HasSubstr("no usable GPU"));
  EXPECT_FALSE(fs::exists(database));
}

}  // namespace
}  // namespace shapetune::impl
