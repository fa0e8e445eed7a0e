// The toy Operation's families, whose kernel travels in the prelude rather than in kernels_jit/.
#include "support/toy_operation.h"

#include <algorithm>
#include <cmath>

#include "cuda/kernel.h"
#include "ops/registry.h"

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
    static_cast<char*>(buffers.out)[i] = static_cast<const char*>(buffers.a)[i];
  }
}
}
)";

Recipe toy_recipe(const Problem& problem, Config config) {
  KernelSource kernel = kernel_source("common/entry.cuh", "toy", config, 32 * config.y);
  kernel.prelude = kernel_text;
  return {{{kernel, {unsigned(config.x), 1, 1}, 32 * config.y, 0, bytes_of(problem.as<Toy>().n)}}};
}

class ToyFamily : public KernelFamily {
 public:
  std::optional<std::string> objection(const Problem& problem, const Choice& choice,
                                       const GpuLimits& gpu) const override {
    const std::vector<Choice> listed = choices(problem, gpu);
    if (std::find(listed.begin(), listed.end(), choice) != listed.end()) return std::nullopt;
    return "it is not listed";
  }
};

class Tiles : public ToyFamily {
  std::string_view name() const override { return "tiles"; }
  std::vector<Choice> choices(const Problem& problem, const GpuLimits&) const override {
    std::vector<Choice> choices;
    const int side = problem.as<Toy>().side;
    choices.reserve(std::size_t(side) * side);
    for (int i = 0; i < side * side; ++i)
      choices.push_back({"tiles", {{"x", 1 + i / side}, {"y", 1 + i % side}}});
    return choices;
  }
  double estimate_us(const Problem&, const Choice& choice, const GpuLimits&) const override {
    return 100 + choice["x"] + choice["y"];
  }
  Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits&) const override {
    return toy_recipe(problem, {choice["x"], choice["y"], hazard_none});
  }
};

class Hazards : public ToyFamily {
  std::string_view name() const override { return "hazard"; }
  std::vector<Choice> choices(const Problem& problem, const GpuLimits&) const override {
    if (!problem.as<Toy>().hazards) return {};
    return {{"hazard", {{"kind", hazard_trap}}},
            {"hazard", {{"kind", hazard_spin}}},
            {"hazard", {{"kind", hazard_skip}}}};
  }
  double estimate_us(const Problem&, const Choice&, const GpuLimits&) const override { return 1; }
  Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits&) const override {
    return toy_recipe(problem, {4, 4, choice["kind"]});
  }
};

class Stock : public ToyFamily {
  std::string_view name() const override { return "stock"; }
  Kind kind() const override { return Kind::library; }
  std::vector<Choice> choices(const Problem&, const GpuLimits&) const override { return {{"stock"}}; }
  double estimate_us(const Problem&, const Choice&, const GpuLimits&) const override { return 200; }
  Recipe recipe(const Problem& problem, const Choice&, const GpuLimits&) const override {
    return toy_recipe(problem, {1, 1, hazard_none});
  }
};

class ToyOperation : public Operation {
 public:
  std::string_view name() const override { return "toy"; }
  std::span<const KeySpec> keys() const override { return keys_; }
  Problem parse(const Fields& fields) const override {
    const Toy toy{fields.size("n"), int(fields.size("side", 3)), fields.flag("host"), fields.flag("hazards")};
    const Fields canonical{
        {"n", toy.n}, {"side", std::int64_t{toy.side}}, {"host", toy.host}, {"hazards", toy.hazards}};
    return {*this, toy, canonical};
  }
  std::vector<Operand> operands(const Problem& problem) const override {
    const Toy& toy = problem.as<Toy>();
    return {{slot_out, opaque(1), {toy.n}, {1}},
            {slot_a, opaque(1), {toy.n}, {1}, toy.host ? Memory::pageable : Memory::device}};
  }
  Work work(const Problem& problem) const override { return {2.0 * double(problem.as<Toy>().n)}; }
  Reference reference(const Problem&, Pattern) const override { return {}; }
  std::span<const Family* const> families() const override { return families_; }
  Choice general_choice(const Problem&) const override { return {"tiles", {{"x", 1}, {"y", 1}}}; }
  double distance(const Problem& x, const Problem& y) const override {
    return std::abs(std::log2(double(x.as<Toy>().n) / double(y.as<Toy>().n)));
  }

 private:
  static constexpr KeySpec keys_[] = {{"n", KeySpec::Kind::integer},
                                      {"side", KeySpec::Kind::integer},
                                      {"host", KeySpec::Kind::flag},
                                      {"hazards", KeySpec::Kind::flag}};
  Tiles tiles_;
  Hazards hazards_;
  Stock stock_;
  const Family* families_[3] = {&tiles_, &hazards_, &stock_};
};

}  // namespace

Operations test_operations() {
  static const ToyOperation toy;
  static const std::vector<const Operation*> operations = [] {
    std::vector<const Operation*> all(registry().begin(), registry().end());
    all.push_back(&toy);
    return all;
  }();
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
