// The numbers in a database's `gpu`: those that no card has are refused, and the rest are safe to plan with.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

#include "core/files.h"
#include "ops/registry.h"
#include "store/config.h"
#include "store/database_file.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const GpuLimits least{"Least", 50, 1, 1024, 8, 1 << 16, 64 << 10, 48 << 10, 1 << 16, 1 << 26};
const GpuLimits most{"Most", 9999, 1 << 14, 1 << 14, 1 << 9, 1 << 22, 1 << 24, 1 << 24, 1LL << 40, 1LL << 50};

/// An empty database, with the key's value replaced and on a line of its own, the fourth.
std::string with_number(const std::string& key, const std::string& value) {
  std::string text = to_yaml({typical_gpu(90)});
  const std::size_t start = text.find(' ' + key + ':');
  return text.replace(start, text.find_first_of(",}", start) - start, fmt::format("\n {}: {}", key, value));
}

TEST(GpuNumbers, EachIsRefusedWithItsLineIfNoCardCouldHaveIt) {
  for (const std::string key :
       {"arch", "sm_count", "threads_per_sm", "blocks_per_sm", "registers_per_sm", "shared_bytes_per_sm",
        "shared_bytes_per_block", "l2_bytes", "memory_bytes"}) {
    const char* too_many = key.ends_with("_bytes") ? "9223372036854775807" : "2147483647";
    const char* too_few = key == "sm_count" ? "0.5" : "1";
    for (const char* value : {"0", "-1", too_few, too_many, "1e30", ".inf", ".nan", "null", "many", "[1]"}) {
      EXPECT_THAT(refusal_of(ErrorCode::file, [&] { parse_database(with_number(key, value), "d.yaml"); }),
                  StartsWith("d.yaml:4: \"" + key + "\" must be a count from "))
          << value;
    }
  }
  EXPECT_THAT(refusal_of(ErrorCode::file,
                         [&] { parse_database(with_number("shared_bytes_per_block", "233473"), "d.yaml"); }),
              HasSubstr("to 233472"));
}

TEST(GpuNumbers, ShowRefusesACardWithNoSms) {
  const TemporaryFolder folder;
  replace_file(folder / "d.yaml", with_number("sm_count", "0"));
  replace_file(folder / "s.yaml", "- {op: pairwise, m: 300, n: 500, k: 7}");
  const Finished shown = run_program(
      {build_path("bin/autotune"), "show", "--db", folder / "d.yaml", "--config", folder / "s.yaml"},
      {"CUDA_VISIBLE_DEVICES="});
  EXPECT_EQ(shown.status, 2);
  EXPECT_THAT(shown.errors, HasSubstr("d.yaml:4: \"sm_count\""));
}

TEST(GpuNumbers, NoWriterMakesAFileThatWouldBeRefused) {
  const TemporaryFolder folder;
  EXPECT_THAT(refusal_of(ErrorCode::file,
                         [&] {
                           DatabaseWriter(folder / "d.yaml", {"Any", 90}, {});
                         }),
              HasSubstr("\"sm_count\" must be a count"));
  EXPECT_THAT(names_in(folder.path()), testing::IsEmpty());
}

TEST(GpuNumbers, EveryKnownArchitectureIsAccepted) {
  for (const int arch : {75, 80, 86, 89, 90, 100, 120})
    EXPECT_EQ(parse_database(to_yaml({typical_gpu(arch)}), "d.yaml").gpu, typical_gpu(arch));
}

TEST(GpuNumbers, EstimatesAreFiniteAtTheEndsOfTheRanges) {
  std::vector<GpuLimits> cards{least, most, least, most};
  cards[2].arch = most.arch, cards[2].sm_count = most.sm_count;
  cards[3].arch = least.arch, cards[3].sm_count = least.sm_count;
  const std::vector<Shape> shapes = read_config(source_path("tests/store/frozen/config.yaml"), registry());
  for (const GpuLimits& card : cards) {
    ASSERT_EQ(parse_database(to_yaml({card}), "d.yaml").gpu, card);
    for (const Shape& shape : shapes) {
      for (const Choice& choice : ranked_choices(shape.problem, card)) {
        const double us = estimate_us(shape.problem, choice, card);
        ASSERT_TRUE(std::isfinite(us) && us > 0) << card.name << ' ' << shape.name << ' ' << to_text(choice);
      }
    }
  }
}

}  // namespace
}  // namespace shapetune::impl
