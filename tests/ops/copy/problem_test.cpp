// A copy's canonical form, its config keys, its errors, and what its families offer.
#include "ops/copy/problem.h"

#include <gmock/gmock.h>

#include <cmath>

#include "cases.h"
#include "layouts.h"
#include "ops/copy/operation.h"
#include "ops/copy/transfer/wire_layout.h"

namespace shapetune::impl::copy {
namespace {

using testing::HasSubstr;

alignas(16) float anywhere[4];

ConstTensorView view(const Dims& extents, const Dims& strides = {}, Memory memory = Memory::device) {
  return ConstTensorView(anywhere, extents, strides).in(memory);
}

std::string key_of(const ConstTensorView& dst, const ConstTensorView& src) {
  return canonical_call(dst, src).problem->key();
}

std::string refusal(const ConstTensorView& dst, const ConstTensorView& src) {
  try {
    canonical_call(dst, src);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

std::string blamed_key(const Fields& fields) {
  try {
    parse_keys(fields);
  } catch (const FieldError& error) {
    return error.key();
  }
  return "accepted";
}

std::string favourite(const Layout& layout, Memory dst = Memory::device, Memory src = Memory::device) {
  return ranked_choices(copy_problem(layout, dst, src), typical_gpu(90)).front().family;
}

TEST(CopyProblem, DimensionsThatMergeBecomeOneFlatCopy) {
  const std::string flat = "{op: copy, src: device, dst: device, width_bytes: 24000000}";
  EXPECT_EQ(key_of(view({2000000, 3}), view({2000000, 3}, {3, 1})), flat);
  EXPECT_EQ(key_of(view({3, 1, 2000000}, {1, INT64_MAX, 3}), view({3, 1, 2000000}, {1, 0, 3})), flat);
  EXPECT_EQ(parse_keys({{"width_bytes", 12}, {"height", 2000000}, {"src_pitch", 12}}).key(), flat);
}

TEST(CopyProblem, AColumnMajorSliceIsRowsAtAPitch) {
  EXPECT_EQ(key_of(view({40000, 2000}, {1, 40000}),
                   view({327680, 2000}, {1, 327680}, Memory::pageable).slice(0, 10000, 50000)),
            "{op: copy, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}");
}

TEST(CopyProblem, TheSourceBroadcasts) {
  const std::string repeated =
      "{op: copy, src: device, dst: device, width_bytes: 20, height: 6, src_pitch: 0}";
  EXPECT_EQ(key_of(view({2, 3, 5}), view({5})), repeated);
  EXPECT_EQ(key_of(view({6, 5}), view({1, 1, 5})), repeated);
}

TEST(CopyProblem, AnEmptyCopyHasNoProblem) {
  EXPECT_FALSE(canonical_call(view({0, 4}), view({0, 4})).problem);
}

TEST(CopyProblem, MistakesNameTheView) {
  EXPECT_THAT(refusal(view({4, 4}, {0, 1}), view({4, 4})), HasSubstr("`dst` reaches an element twice"));
  EXPECT_THAT(refusal(view({4, 4}), view({4, 3})), HasSubstr("`src` has the extents [4, 3]"));
  EXPECT_THAT(refusal(view({4}), view({2, 4})), HasSubstr("`src` has the extents [2, 4]"));
  EXPECT_THAT(refusal(view({4}), {anywhere, i32, {4}}), HasSubstr("does not convert"));
  EXPECT_THAT(refusal(view({4}), view({4}, {INT64_MAX / 2})), HasSubstr("`src` is too large"));
  EXPECT_EQ(refusal(view({4}), ConstTensorView(anywhere, opaque(4), {4}).in(Memory::device)), "accepted");
}

TEST(CopyProblem, BadRowsNameTheKey) {
  EXPECT_EQ(blamed_key({{"height", 2}}), "width_bytes");
  EXPECT_EQ(blamed_key({{"width_bytes", 0}}), "width_bytes");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"height", -1}}), "height");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"height", INT64_MAX / 4}}), "height");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"height", 2}, {"dst_pitch", 7}}), "dst_pitch");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"height", 9}, {"src_pitch", INT64_MIN}}), "src_pitch");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"height", 2}, {"extents", Integers{2}}}), "height");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"extents", Integers{2, 2}}, {"src_pitch", 8}}), "src_pitch");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"extents", Integers{2, 2}}, {"src_pitches", Integers{8}}}),
            "src_pitches");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"extents", Integers(9, 2)}}), "extents");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"dst_alignment", 3}}), "dst_alignment");
  EXPECT_EQ(blamed_key({{"width_bytes", 8}, {"src", std::string("disk")}}), "src");
}

TEST(CopyProblem, RandomCallsKeepTheirMeaningAndSurviveFieldsAndOperands) {
  std::mt19937 random(4);
  for (int trial = 0; trial < 400; ++trial) {
    const Layout layout = random_layout(random, 3000);
    SCOPED_TRACE(describe(layout));
    Arrays arrays(layout);
    const Call call = canonical_call(view_of(layout, &Axis::dst, arrays.dst()).in(Memory::pinned),
                                     view_of(layout, &Axis::src, arrays.src()).in(Memory::device));
    const Pointers given{arrays.dst(), arrays.src()};
    const Pointers pointers{call.binding.apply(given, slot_dst), call.binding.apply(given, slot_src)};
    const Layout& simplest = call.problem->as<Copy>().layout;
    plain_copy(simplest, static_cast<unsigned char*>(pointers[slot_dst]),
               static_cast<unsigned char*>(pointers[slot_src]));
    ASSERT_TRUE(arrays.is_right());
    ASSERT_GE(alignment_of(pointers[slot_dst]), simplest.dst_alignment);
    ASSERT_GE(alignment_of(pointers[slot_src]), simplest.src_alignment);
    ASSERT_EQ(parse_keys(call.problem->config_fields()).as<Copy>().layout, simplest);

    std::vector<ConstTensorView> views;
    for (const Operand& operand : operation().operands(*call.problem)) {
      const ConstTensorView at(reinterpret_cast<char*>(anywhere) + operand.alignment % 16, operand.dtype,
                               operand.extents, operand.strides);
      views.push_back(at.in(operand.memory));
    }
    ASSERT_EQ(key_of(views[0], views[1]), call.problem->key());
  }
}

/// Does with plain loops what a staged or bounced copy does with transfers and kernels.
void copy_through(const WireLayout& wire, bool uploads, std::int64_t cap, Arrays& arrays) {
  const auto move = [uploads](const Layout& layout, unsigned char* operand, unsigned char* image_side,
                              bool on_host) {
    on_host == uploads ? plain_copy(layout.reversed(), image_side, operand)
                       : plain_copy(layout, operand, image_side);
  };
  unsigned char* host = (uploads ? arrays.src() : arrays.dst()) + wire.host.dst_offset;
  unsigned char* device = uploads ? arrays.dst() : arrays.src();
  Bytes travelling(wire.bytes);
  if (uploads) move(wire.host.layout, host, travelling.data(), true);
  const Slabs slabs(wire, cap);
  ASSERT_LE(slabs.scratch_bytes(), cap);
  for (std::int64_t index = 0, reached = 0; index < slabs.count(); ++index) {
    const Slabs::Slab slab = slabs[index];
    const Layout& shape = slabs.shapes()[slab.shape];
    ASSERT_GE(slab.begin, std::exchange(reached, slab.end));
    ASSERT_LE(slab.end - slab.begin, slabs.scratch_bytes());
    ASSERT_GE(alignment_of(device + slab.device_offset), shape.dst_alignment);
    Bytes scratch(slabs.scratch_bytes());
    if (uploads) std::memcpy(scratch.data(), &travelling[slab.begin], slab.end - slab.begin);
    move(shape, device + slab.device_offset, scratch.data(), false);
    if (!uploads) std::memcpy(&travelling[slab.begin], scratch.data(), slab.end - slab.begin);
  }
  if (!uploads) move(wire.host.layout, host, travelling.data(), true);
}

TEST(CopyImage, BothHalvesTogetherAreTheCopyUnderAnyCap) {
  std::mt19937 random(5);
  for (int trial = 0; trial < 600; ++trial) {
    const Layout layout = simplify({random_layout(random, 3000)}).layout;
    SCOPED_TRACE(describe(layout));
    const bool uploads = trial % 3 != 0, whole_span = trial % 3 == 2;
    const Copy copy{layout, uploads ? Memory::device : Memory::pinned,
                    uploads ? Memory::pinned : Memory::device};
    const WireLayout wire = whole_span ? span_wire_layout(copy) : packed_wire_layout(copy);
    if (whole_span && !is_nested(wire)) continue;
    Arrays arrays(layout);
    copy_through(wire, uploads, pick(random, {7, 200, 100'000}), arrays);
    ASSERT_TRUE(arrays.is_right());
  }
}

TEST(CopyImage, RepeatedBytesTravelOnce) {
  EXPECT_EQ(packed_wire_layout({{400, {{1000, 400, 0}}}, Memory::device, Memory::pageable}).bytes, 400);
}

TEST(CopyFamilies, EveryPairOfMemoriesHasValidChoicesAndAGeneralOneThatNeedsNoCompiler) {
  std::mt19937 random(6);
  const GpuLimits gpu = typical_gpu(75);
  for (int trial = 0; trial < 320; ++trial) {
    const Problem problem = copy_problem(random_layout(random, std::int64_t{1} << draw(random, 8, 33)),
                                         all_memories[trial % 4], all_memories[trial / 4 % 4]);
    SCOPED_TRACE(problem.key());
    const Choice general = operation().general_choice(problem);
    ASSERT_EQ(why_invalid(problem, general, gpu), std::nullopt);
    for (const Launch& launch : recipe_of(problem, general, gpu).launches) ASSERT_TRUE(launch.kernel.builtin);
    const std::vector<Choice> choices = ranked_choices(problem, gpu);
    ASSERT_FALSE(choices.empty());
    for (const Choice& choice : choices) {
      ASSERT_EQ(why_invalid(problem, choice, gpu), std::nullopt);
      ASSERT_TRUE(std::isfinite(estimate_us(problem, choice, gpu)));
      const Recipe recipe = recipe_of(problem, choice, gpu);
      ASSERT_LE(recipe.workspace_bytes, 64U << 20);
      for (const Launch& launch : recipe.launches) ASSERT_LE(launch.shared_bytes, gpu.shared_bytes_per_block);
    }
  }
}

TEST(CopyFamilies, StoredChoicesAreChecked) {
  const Problem problem = copy_problem({4, {{1000, 4, 8}}});
  const auto verdict = [&](const Choice& choice) {
    return why_invalid(problem, choice, typical_gpu(90)).value_or("valid");
  };
  EXPECT_EQ(verdict({"compact", {{"tile_kb", 8}}}), "valid");
  EXPECT_THAT(verdict({"compact", {{"tile_kb", 4096}}}),
              HasSubstr("tile_kb must be a power of two from 4 to 32"));
  EXPECT_THAT(verdict({"compact", {{"tile_kb", 8}, {"speed", 1}}}), HasSubstr("does not know"));
  EXPECT_THAT(verdict({"flat"}), HasSubstr("not contiguous"));
}

TEST(CopyFamilies, TheTwoDimensionalCallIsNotOfferedWhatItRefuses) {
  for (const std::int64_t pitch :
       {std::int64_t{0}, std::int64_t{15}, std::int64_t{-16}, std::int64_t{1} << 31}) {
    EXPECT_TRUE(why_invalid(copy_problem({16, {{4, 16, pitch}}}), {"memcpy_2d"}, typical_gpu(90))) << pitch;
  }
}

TEST(CopyFamilies, AnUntunedShapeGetsAMethodThatSuitsIt) {
  EXPECT_EQ(favourite({4000, {{40000, 4000, 8000}}}), "pitched");
  EXPECT_EQ(favourite({1001, {{100000, 1001, 1027}}}), "realigned");
  EXPECT_EQ(favourite({3, {{8000000, 3, 4}}}), "compact");
  EXPECT_EQ(favourite({4, {{4096, 16384, 4}, {4096, 4, 16384}}}), "tiled");
  EXPECT_EQ(favourite({1 << 28}, Memory::device, Memory::pinned), "flat");
  EXPECT_EQ(favourite({4, {{300000, 4, 8000}}}, Memory::device, Memory::pinned), "pitched");
  EXPECT_EQ(favourite({4, {{300000, 4, 8000}}}, Memory::device, Memory::pageable), "staged");
  EXPECT_EQ(favourite({256}, Memory::device, Memory::pageable), "flat");
}

TEST(CopyOperation, WinnersCarryOverOnlyBetweenLikeCopies) {
  const Problem rows = copy_problem({12, {{4000000, 12, 16}}});
  EXPECT_EQ(operation().distance(rows, rows), 0);
  EXPECT_LT(operation().distance(rows, copy_problem({12, {{5000000, 12, 16}}})), 0.5);
  EXPECT_GT(operation().distance(rows, copy_problem({4000, {{12000, 4000, 8000}}})), 8);
  EXPECT_TRUE(
      std::isinf(operation().distance(rows, copy_problem({12, {{4000000, 12, 16}}}, Memory::pinned))));
}

}  // namespace
}  // namespace shapetune::impl::copy
