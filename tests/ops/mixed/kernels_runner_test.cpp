// The mixed batch on the CPU: its kernel against the reference, and the public calls on known cases.
#include "host_runner/host_cuda.h"
#include "host_runner/host_machine.h"
#include "ops/mixed/cases.h"
#include "ops/mixed/grouped_cases.h"
#include "support/candidates.h"

namespace shapetune::impl::mixed {
namespace {

const Dispatcher& dispatcher() {
  static const Dispatcher gpu({.isolated = true});
  return gpu;
}

TEST(MixedOnHost, MatchesTheReference) {
  for (const Shape& shape : mixed_shapes()) {
    std::vector<Choice> choices = shape.problem.operation().quick_choices(shape.problem, small_gpu());
    for (const char* choice :
         {"warps(kib=2 lead=3 tasks=16 warps=4)", "warps(kib=12 lead=0 tasks=1 warps=1)"})
      choices.push_back(parse_choice(choice).value());
    for (const Choice& choice : choices) EXPECT_TRUE(right_on_host(shape.problem, choice));
  }
}

TEST(MixedOnHost, GivesThePlainLoopsValues) {
  for (const bool transposed : {false, true}) expect_plain_loops_values(dispatcher(), 300, 130, transposed);
}

TEST(MixedOnHost, SumsInTheTablesOrderAndReadsOnlyWhatItsScalarsNeed) {
  expect_order_and_scalars(dispatcher());
}

TEST(MixedOnHost, IsInTheCInterface) { expect_c_call(); }

TEST(MixedOnHost, TakesCublasGroups) {
  expect_grouped_values<float>(2);
  expect_grouped_values<double>(3);
}

TEST(MixedOnHost, RefusesAWrongArrayByName) {
  const DeviceArray x(Doubles(8)), y(Doubles(8));
  const TensorView in(x.data(), {8}), out(y.data(), {8});
  const MixedBatch batch(Table{{1, 1, 1, 0, 0, 0}, {2, 2, 2, 0, 3, 1}});
  const auto expect_refusal = [&](const TensorView& to, const TensorView& a, const TensorView& b,
                                  const char* message) {
    EXPECT_THAT([&] { dispatcher().matmul_mixed(to, a, b, batch); },
                testing::ThrowsMessage<Error>(testing::StrEq(message)));
  };
  expect_refusal(out, in, in.slice(0, 0, 6), "row 1 of the table needs 7 elements of b, which has 6");
  expect_refusal(out, in.slice(0, 0, 8, 2), in,
                 "a has the extents [4] and the strides [2], but must be flat and packed");
  expect_refusal(out, in, TensorView(x.data(), f32, {8}), "a is f64 and b is f32: they must have one type");
  expect_refusal(in, in, out, "out shares an element with a");
}

TEST(MixedOnHost, ABatchIsCopiedOnceForEachContext) {
  const MixedBatch batch(Table{{1, 1, 1, 0, 0, 0}});
  for (int context = 0; context < 2; ++context) {
    {
      const DeviceArray x(Doubles{3}), y(Doubles{0});
      const auto run = [&] {
        dispatcher().matmul_mixed({y.data(), {1}}, {x.data(), {1}}, {x.data(), {1}}, batch);
        return host_runner::host_cuda().allocated_bytes;
      };
      const std::size_t first = run();
      EXPECT_EQ(run(), first);
      EXPECT_EQ(y.read()[0], 9);
    }
    host_runner::host_cuda().reset_device();
  }
}

}  // namespace
}  // namespace shapetune::impl::mixed
