// Views, and whether they share elements.
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "api/request.h"
#include "core/operand.h"
#include "ops/registry.h"
#include "shapetune/stream.h"
#include "support/store_fixtures.h"

namespace shapetune::impl {
namespace {

using testing::HasSubstr;

/// Never read: only its addresses are used.
float* const base = reinterpret_cast<float*>(std::uintptr_t{1} << 40);

std::multiset<std::intptr_t> bytes_of_view(const ConstTensorView& view) {
  std::vector<std::intptr_t> starts{reinterpret_cast<std::intptr_t>(view.data())};
  for (int dim = 0; dim < view.rank(); ++dim) {
    std::vector<std::intptr_t> next;
    for (const std::intptr_t start : starts) {
      for (int i = 0; i < view.extent(dim); ++i)
        next.push_back(start + i * view.stride(dim) * view.dtype().bytes);
    }
    starts = next;
  }
  std::multiset<std::intptr_t> bytes;
  for (const std::intptr_t start : starts) {
    for (unsigned byte = 0; byte < view.dtype().bytes; ++byte) bytes.insert(start + byte);
  }
  return bytes;
}

TEST(TensorView, SlicesAndTransposes) {
  const TensorView all{base, {4, 5, 6}};
  EXPECT_EQ(all.dtype(), f32);
  EXPECT_EQ(all.strides(), Dims({30, 6, 1}));
  const ConstTensorView part = all.slice(1, 1, 5, 3).transposed();
  EXPECT_EQ(part.data(), base + 6);
  EXPECT_EQ(part.extents(), Dims({4, 6, 2}));
  EXPECT_EQ(part.strides(), Dims({30, 1, 18}));
  EXPECT_EQ(all.slice(-1, 6, 6).extent(2), 0);
}

template <class View, class Pointers>
constexpr bool takes_batch = requires(Pointers pointers) {
  View::pointer_batch(pointers, Dims{});
};

TEST(TensorView, TakesArraysOfPointersAsCublasDoes) {
  double* matrices[4] = {};
  const double* const* inputs = matrices;
  const std::vector<ConstTensorView> views{
      TensorView::pointer_batch(matrices, {4, 2, 3}, {1, 2}),
      TensorView::pointer_batch(&matrices[0], f64, {4, 2, 3}, {1, 2}),
      ConstTensorView::pointer_batch(&matrices[0], {4, 3, 2}).transposed(),
      ConstTensorView::pointer_batch(inputs, {4, 2, 3}, {1, 2}),
      ConstTensorView::pointer_batch(inputs, f64, {4, 2, 3}, {1, 2})};
  for (const ConstTensorView& view : views) {
    EXPECT_TRUE(view.is_pointer_batch());
    EXPECT_EQ(view.data(), static_cast<const void*>(inputs));
    EXPECT_EQ(view.dtype(), f64);
    EXPECT_EQ(view.extents(), Dims({4, 2, 3}));
    EXPECT_EQ(view.strides(), Dims({1, 1, 2}));
  }
  static_assert(takes_batch<TensorView, double* const*>);
  static_assert(!takes_batch<TensorView, const double* const*>, "an output cannot be const");
  static_assert(!takes_batch<TensorView, void**>, "a void pointer needs its DType stated");
}

TEST(TensorView, RefusesWhatCannotBeAView) {
  const TensorView all{base, {4, 5}};
  EXPECT_THROW(all.slice(0, 2, 5), Error);
  EXPECT_THROW(all.extent(2), Error);
  EXPECT_THROW(TensorView(base, {4, -1}), Error);
  EXPECT_THROW(TensorView(base, {4, 5}, {1}), Error);
  EXPECT_THROW(TensorView(base, {1, 1, 1, 1, 1, 1, 1, 1, 1}), Error);
  EXPECT_THROW(TensorView(base, {1LL << 40, 1LL << 40}), Error);
  EXPECT_THROW(span_of({1LL << 30, 2}, {1LL << 40, 1}, 4), Error);
}

TEST(Stream, ZeroIsTheLegacyOneByDefault) {
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(Stream().handle()), 1U);
}

TEST(Overlap, AgreesWithListingEveryByte) {
  std::mt19937 random(2);
  const auto between = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
  const auto random_view = [&] {
    Dims extents, strides;
    for (int dim = between(0, 3); dim > 0; --dim)
      extents.push_back(between(0, 4)), strides.push_back(between(-12, 12));
    return ConstTensorView(reinterpret_cast<char*>(base) + between(0, 30), opaque(between(1, 3)), extents,
                           strides);
  };
  int overlapping = 0;
  for (int round = 0; round < 5000; ++round) {
    const ConstTensorView x = random_view(), y = random_view();
    const std::multiset<std::intptr_t> xs = bytes_of_view(x), ys = bytes_of_view(y);
    const bool shared =
        std::any_of(xs.begin(), xs.end(), [&](std::intptr_t byte) { return ys.contains(byte); });
    ASSERT_EQ(overlap(x, y), shared) << round;
    ASSERT_EQ(overlaps_itself(x.extents(), x.strides()), std::adjacent_find(xs.begin(), xs.end()) != xs.end())
        << round;
    overlapping += shared ? 1 : 0;
  }
  EXPECT_GT(overlapping, 200);
}

TEST(PointerCheck, TakesBlocksOfOneArrayAndNamesTheOperandThatIsShared) {
  const ConstTensorView all{base, {100000, 100000}};
  const auto block = [&](int row, int column) {
    return all.slice(0, row, row + 50000).slice(1, column, column + 50000);
  };
  const ConstTensorView out = block(50000, 50000), a = block(50000, 0), b = block(0, 50000),
                        touching = block(1, 1);
  const auto check = [&](const ConstTensorView& second, const void* first) {
    std::array views{out, a, second};
    const Request request{&registry().find("gemm"), views};
    Pointers pointers = request.pointers();
    pointers[1] = const_cast<void*>(first);
    const PointerCheck pointer_check(request);
    pointer_check(request, pointers);
  };
  EXPECT_NO_THROW(check(b, a.data()));
  EXPECT_EQ(refusal_of(ErrorCode::invalid_argument, [&] { check(touching, a.data()); }),
            "out shares an element with b");
  EXPECT_THAT(refusal_of(ErrorCode::invalid_argument, [&] { check(b, nullptr); }),
              HasSubstr("a is a null pointer"));
}

}  // namespace
}  // namespace shapetune::impl
