// The toy Operation's families, whose kernel travels in the prelude rather than in kernels_jit/.
#include "support/toy_operation.h"

#include <algorithm>
#include <cmath>

#include "ops/registry.h"
#include "support/blend_operation.h"
#include "support/stub_operation.h"

namespace shapetune::impl {
namespace {

struct Toy {
  std::int64_t n;
  int side;
  bool host;
  bool hazards;
};

struct Config {
  int x, y, hazard;
};

constexpr const char* kernel_text = R"(
#include "common/entry.cuh"
namespace shapetune::kernels::toy {
struct Config { int x, y, hazard; };
struct Args { int64 n; };
template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  if (config.hazard == 1) __trap();
  if (config.hazard == 2) {
    for (const long long start = clock64(); clock64() - start < 6'000'000'000LL;) __nanosleep(1000);
  }
  const int64 n = config.hazard == 3 ? args.n - 1 : args.n;
  for (int64 i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    static_cast<char*>(buffers[0])[i] = static_cast<const char*>(buffers[1])[i];
  }
}
}
)";

Launch toy_launch(const Problem& problem, Config config) {
  KernelSource kernel = kernel_source("common/entry.cuh", "toy", config, 32 * config.y);
  kernel.prelude = kernel_text;
  return launch_of(kernel, {config.x}, 32 * config.y, 0, problem.as<Toy>().n);
}

class Tiles : public Family {
 public:
  Tiles() : Family("tiles", {{"x", 1, 32}, {"y", 1, 32}}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits&) const override {
    const int x = choice["x"], y = choice["y"];
    if (lowering.require(std::max(x, y) <= problem.as<Toy>().side, "it is not listed"))
      lowering.add(toy_launch(problem, {x, y, hazard_none}), 100 + x + y);
  }
};

class Hazards : public Family {
 public:
  Hazards() : Family("hazard", {{"kind", hazard_trap, hazard_skip}}) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    return problem.as<Toy>().hazards ? nullptr : "it is not listed";
  }
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits&) const override {
    lowering.add(toy_launch(problem, {4, 4, choice["kind"]}), 1);
  }
};

class Stock : public Family {
 public:
  Stock() : Family("stock", {}, Kind::library) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits&) const override {
    lowering.add(toy_launch(problem, {1, 1, hazard_none}), 200);
  }
};

constexpr KeySpec toy_keys[] = {{"n", KeySpec::Kind::integer},
                                {"side", KeySpec::Kind::integer},
                                {"host", KeySpec::Kind::flag},
                                {"hazards", KeySpec::Kind::flag}};

class ToyOperation : public StubOperation {
 public:
  ToyOperation()
      : StubOperation("toy", toy_keys,
                      {&family_instance<Tiles>(), &family_instance<Hazards>(), &family_instance<Stock>()}) {}

  Problem parse(const Fields& fields) const override {
    const Toy toy{fields.size("n"), int(fields.size("side", 3)), fields.flag("host"), fields.flag("hazards")};
    const Fields canonical{
        {"n", toy.n}, {"side", std::int64_t{toy.side}}, {"host", toy.host}, {"hazards", toy.hazards}};
    return {*this, toy, canonical};
  }
  std::vector<Operand> operands(const Problem& problem) const override {
    const Toy& toy = problem.as<Toy>();
    return {{{"out", Role::output}, opaque(1), {toy.n}, {1}},
            {{"in", Role::input}, opaque(1), {toy.n}, {1}, toy.host ? Memory::pageable : Memory::device}};
  }
  Work work(const Problem& problem) const override { return {2.0 * double(problem.as<Toy>().n)}; }
  Choice general_choice(const Problem&) const override { return {"tiles", {{"x", 1}, {"y", 1}}}; }
  double distance(const Problem& x, const Problem& y) const override {
    return std::abs(std::log2(double(x.as<Toy>().n) / double(y.as<Toy>().n)));
  }
};

}  // namespace

const Registry& test_operations() {
  static const ToyOperation toy;
  static Registry operations{&toy, &blend_operation()};
  for (const Operation* operation : registry().all()) operations.add(*operation);
  return operations;
}

Shape toy_shape(std::int64_t n, const Fields& keys) {
  Fields fields = keys;
  fields.set("op", "toy");
  fields.set("n", n);
  return {"toy/" + std::to_string(n), "toys.yaml:" + std::to_string(n),
          parse_problem(test_operations(), fields)};
}

}  // namespace shapetune::impl
