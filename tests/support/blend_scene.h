// Takes `blend` from a config row to a result, through every layer. The host runner and the GPU tier share
// it.
#pragma once

#include <numeric>

#include "api/engine.h"
#include "core/files.h"
#include "ops/registry.h"
#include "store/database_file.h"
#include "support/blend_operation.h"
#include "support/device_array.h"
#include "support/tuner_fixture.h"

namespace shapetune::impl {

class BlendScene : public TunerTest {
 protected:
  /// `gpu` names the card that the tuner finds, which the dispatcher must find too.
  void expect_parsed_tuned_stored_and_dispatched(const std::string& gpu) {
    registry().add(blend_operation());
    replace_file(folder / "blend.yaml", "shapes:\n  - {op: blend, depth: 5, height: 7, width: 19}\n");
    const Shape shape = read_config(folder / "blend.yaml", registry()).at(0);
    ASSERT_EQ(tune(shape).status, Status::tuned) << warnings;
    const Choice winner = stored(gpu).entries.at(shape.problem.key()).leaders.at(0).choice;

    const Dims size{5, 7, 19};
    std::vector<float> values(element_count(size)), sums, products;
    std::iota(values.begin(), values.end(), 0);
    for (const float x : values) sums.push_back(x + 1 + 10 * 2), products.push_back(x * 3);
    const auto all = [&](float x) { return DeviceArray(std::vector(values.size(), x)); };
    const std::array arrays{all(-1), all(-1), DeviceArray(values), all(1), all(2), all(3)};
    std::vector<ConstTensorView> views;
    views.reserve(arrays.size());
    for (const auto& array : arrays) views.emplace_back(array.data(), size);

    Engine engine({.databases = {database}, .on_miss = OnMiss::error});
    const Request request{.operation = &blend_operation(), .views = views, .scalars = {10}};
    engine.run(request, nullptr);
    EXPECT_EQ(arrays[0].read(), sums);
    EXPECT_EQ(arrays[1].read(), products);
    EXPECT_THAT(engine.prepare(request, Context::current())->resolved.explanation,
                testing::HasSubstr("runs " + to_text(winner) + ", the tuned winner"));
  }
};

}  // namespace shapetune::impl
