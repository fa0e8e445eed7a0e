// `autotune bench --against` from end to end.
#include <gmock/gmock.h>

#include "bench/rows.h"
#include "core/files.h"
#include "support/gpu_fixture.h"
#include "support/paths.h"
#include "support/process.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

class BenchOnGpu : public GpuTest {};

TEST_F(BenchOnGpu, FailsAgainstAFasterBaselineAndRenewsASlowerOne) {
  const TemporaryFolder folder;
  const std::string config = folder / "shapes.yaml", old = folder / "old.json";
  replace_file(config,
               "shapes:\n  - {name: rows, op: copy, width_bytes: 64, height: 9999, src_pitch: 256}\n");
  const auto baseline = [](double us) { return bench::to_json({{.name = "rows", .timing = Timing{us, 0}}}); };
  const auto bench = [&] {
    return run_program(
        {build_path("bin/autotune"), "bench", "--config", config, "--against", old, "--json", old});
  };

  replace_file(old, baseline(1e-6));
  EXPECT_THAT(bench(), testing::FieldsAre(1, HasSubstr("SLOWER   rows"), testing::_));
  EXPECT_EQ(read_file(old), baseline(1e-6));

  replace_file(old, baseline(1e9));
  EXPECT_THAT(bench(), testing::FieldsAre(0, HasSubstr("faster   rows"), testing::_));
  EXPECT_NE(read_file(old), baseline(1e9));
}

}  // namespace
}  // namespace shapetune::impl
