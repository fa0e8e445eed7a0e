// The check of a user's settings against the baseline, on the CPU. AddressSanitizer sees any wild access.
#include <fmt/core.h>

#include "host_runner/host_machine.h"
#include "ops/custom/npy.h"
#include "ops/custom/scale_files.h"

namespace shapetune::impl::custom {
namespace {

using testing::HasSubstr;

class BaselineOnHost : public testing::Test, public ScaleFiles {
 protected:
  /// Empty if the setting is right.
  std::string complaint(const Choice& choice, std::int64_t n = 200) const {
    return right_on_host(problem(n), choice).message();
  }

  /// `statement` takes the place of the kernel's own, and may use FLAW 5.
  void write_with(const std::string& statement, Edits edits = {}, Edits to_source = {}) const {
    edits.emplace_back("FLAW: [0]", "FLAW: [0, 5]");
    to_source.emplace_back("out[i] = gain * in[i];", '{' + statement + '}');
    write(edits, to_source);
  }
  const Choice flawed = setting(32, 1, 5);
};

TEST_F(BaselineOnHost, PassesARightSettingAndRejectsOneThatSkipsWorkOrTraps) {
  write({{"FLAW: [0]", "FLAW: [0, 1, 2, 4]"}});
  EXPECT_EQ(complaint(setting(64, 2)), "");
  EXPECT_THAT(complaint(setting(32, 1, 1)), HasSubstr("wrong out: 3 elements differ"));
  EXPECT_THAT(complaint(setting(32, 1, 2)), HasSubstr("trapped"));
  EXPECT_EQ(complaint(setting(32, 4, 4)), "");
  EXPECT_THAT(complaint(setting(32, 4, 4), 201), HasSubstr("number 200 is"));
}

TEST_F(BaselineOnHost, AnInPlaceKernelGetsFreshInputsForEachCheck) {
  write_with("out[i] = 2 * out[i] + in[i]; if (FLAW && i == 7) out[i] += in[i];", {{"output", "inout"}});
  EXPECT_EQ(complaint(setting(64, 2)), "");
  EXPECT_THAT(complaint(flawed), HasSubstr("number 7"));
}

TEST_F(BaselineOnHost, AnOutputThatIsAddedToIsNotTakenForRight) {
  write_with("out[i] += in[i];");
  EXPECT_THAT(complaint({"default"}), HasSubstr("its role is inout"));
}

TEST_F(BaselineOnHost, RejectsWritesToAnInputOrPastAnEnd) {
  write_with("out[i] = in[i]; if (FLAW) const_cast<float*>(in)[i] = 0;");
  EXPECT_THAT(complaint(flawed), HasSubstr("wrote to in, whose role is input"));
  write_with("out[i] = in[i]; if (FLAW) out[n] = 0;");
  EXPECT_THAT(complaint(flawed), HasSubstr("wrote outside the out, at byte 800"));
}

TEST_F(BaselineOnHost, TheToleranceSuitsTheTypeUnlessItIsStated) {
  const std::string nearly = "out[i] = in[i] + (FLAW ? 1e-6F : 0) * TILE * TILE * TILE * TILE * TILE;";
  write_with(nearly);
  EXPECT_EQ(complaint(flawed), "");
  EXPECT_THAT(complaint(setting(32, 4, 5)), HasSubstr("wrong out"));
  write_with(nearly, {adding("tolerance: {absolute: 1e-7}")});
  EXPECT_THAT(complaint(flawed), HasSubstr("wrong out"));
}

TEST_F(BaselineOnHost, AReferenceFindsWhatTheDefaultSharesWithEverySetting) {
  write({adding("reference: {entry: plain, block: [1], grid: [n]}")},
        {{"gain * in[i]", "in[i]"},
         {"template",
          "__global__ void plain(float* out, const float* in, int, float gain) {\n"
          "  out[blockIdx.x] = gain * in[blockIdx.x];\n}\ntemplate"}});
  EXPECT_THAT(complaint({"default"}), HasSubstr("wrong out"));
}

TEST_F(BaselineOnHost, IndicesStayWithinTheirFillAndLargeIntegersMustMatchExactly) {
  const Edits as_indices{{"float* out, const float* in", "unsigned long long* out, const short* in"}};
  const auto write_within = [&](const std::string& fill, const std::string& condition) {
    write_with(fmt::format("if (!({})) __trap(); out[i] = (1ULL << 62) + in[in[i]] + (FLAW && in[i] == 199);",
                           condition),
               {{"out, type: f32", "out, type: u64"},
                {"f32, shape: [n]}", "i16, shape: [n]" + fill + "}"},
                adding("tolerance: {relative: 0.1}")},
               as_indices);
  };
  write_within(", fill: [n - 9, n - 1]", "in[i] >= n - 9 && in[i] < n");
  EXPECT_EQ(complaint({"default"}), "");
  EXPECT_THAT(complaint(flawed), HasSubstr("wrong out"));
  write_within("", "in[i] == 0 || in[i] == 1");
  EXPECT_EQ(complaint({"default"}), "");
  write_within(", fill: in.npy", "in[i] == 1 - i");
  replace_file(folder / "in.npy", npy_header(*value_type_named("i16"), {2}) + std::string("\1\0\0\0", 4));
  EXPECT_EQ(complaint({"default"}, 2), "");
}

TEST_F(BaselineOnHost, TheStencilExampleIsRightOnRaggedSizes) {
  const Problem heat =
      operation().load(source_path("examples/stencil/heat.yaml")).parse({{"nx", 35}, {"ny", 11}, {"nz", 5}});
  EXPECT_TRUE(
      right_on_host(heat, parse_choice("setting(BLOCK_X=32 BLOCK_Y=2 PLANES=4 ROWS=4 UNROLL=2)").value()));
}

}  // namespace
}  // namespace shapetune::impl::custom
