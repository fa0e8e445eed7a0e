// The mixed batch on a GPU: its kernel against the reference, and the public calls on known cases.
#include "ops/mixed/cases.h"
#include "ops/mixed/grouped_cases.h"
#include "support/dispatcher_fixture.h"

namespace shapetune::impl::mixed {
namespace {

class MixedOnGpu : public DispatcherOnGpu {
 protected:
  const Dispatcher dispatcher{{.isolated = true}};
};

TEST_F(MixedOnGpu, MatchesTheReference) {
  std::vector<Candidate> candidates;
  for (const Shape& shape : mixed_shapes()) {
    for (const Choice& choice : sample_choices(shape.problem, "warps", gpu(), 8))
      candidates.emplace_back(shape.problem, choice);
  }
  expect_right(candidates);
}

TEST_F(MixedOnGpu, GivesTheKnownAnswers) {
  for (const bool transposed : {false, true})
    expect_plain_loops_values(dispatcher, 100'000, transposed ? 100 : 500, transposed);
  expect_order_and_scalars(dispatcher);
  expect_c_call();
}

TEST_F(MixedOnGpu, TakesCublasGroups) {
  expect_grouped_values<float>(40);
  expect_grouped_values<double>(40);
}

TEST_F(MixedOnGpu, ItsFirstCallCanBeCaptured) {
  const DeviceArray x(Doubles{3}), y(Doubles{0});
  const MixedBatch batch(Table{{1, 1, 1, 0, 0, 0}});
  const OwnedStream stream = make_stream();
  const OwnedGraphExec graph = captured(stream.get(), [&] {
    dispatcher.matmul_mixed({y.data(), {1}}, {x.data(), {1}}, {x.data(), {1}}, batch, stream.get());
  });
  EXPECT_EQ(y.read()[0], 0);
  check(cudaGraphLaunch(graph.get(), stream.get()), "cudaGraphLaunch");
  check(cudaStreamSynchronize(stream.get()), "cudaStreamSynchronize");
  EXPECT_EQ(y.read()[0], 9);
}

}  // namespace
}  // namespace shapetune::impl::mixed
