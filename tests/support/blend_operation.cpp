// The whole of an Operation: its keys, its calls, its reference and its family.
#include "support/blend_operation.h"

#include "core/arithmetic.h"

namespace shapetune::impl {
namespace {

constexpr const char* blend_text = R"(
extern "C" __global__ void blend(float* sum, float* product, const float* a, const float* b, const float* c,
                                 const float* d, double scalar, int depth, int height, int width) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y,
            z = blockIdx.z * blockDim.z + threadIdx.z, i = (z * height + y) * width + x;
  if (x >= width || y >= height || z >= depth) return;
  sum[i] = a[i] + b[i] + float(scalar) * c[i];
  product[i] = a[i] * d[i];
})";

constexpr OperandSpec specs[] = {{"sum", Role::output}, {"product", Role::output}, {"a", Role::input},
                                 {"b", Role::input},    {"c", Role::input},        {"d", Role::input}};
constexpr KeySpec blend_keys[] = {
    {"depth", KeySpec::Kind::integer}, {"height", KeySpec::Kind::integer}, {"width", KeySpec::Kind::integer}};

class Bricks : public Family {
 public:
  Bricks() : Family("bricks", {{"x", 8, 16, powers_of_two}, {"y", 2, 4, powers_of_two}, {"z", 2, 3}}) {}

 private:
  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Dims& size = problem.as<Dims>();
    const Dim3 block{choice["x"], choice["y"], choice["z"]};
    Launch launch{{.name = "blend", .text = blend_text},
                  {ceil_div(size[2], block.x), ceil_div(size[1], block.y), ceil_div(size[0], block.z)},
                  block};
    for (int slot = 0; slot < std::ssize(specs); ++slot) launch.arguments.push_back(Argument::operand(slot));
    launch.arguments.push_back(Argument::scalar(0));
    for (const std::int64_t extent : size)
      launch.arguments.push_back(Argument::constant(static_cast<int>(extent)));
    lowering.add(launch, hardware::roofline_us(problem.operation().work(problem), gpu));
  }
};

class Blend : public Operation {
 public:
  Blend() : Operation("blend", blend_keys, {&family_instance<Bricks>()}) {}

  std::span<const OperandSpec> signature(std::size_t) const override { return specs; }

  Call canonicalise(std::span<const ConstTensorView> views, const Fields&) const override {
    const Dims& size = views[0].extents();
    return {parse({{"depth", size[0]}, {"height", size[1]}, {"width", size[2]}})};
  }

  Problem parse(const Fields& fields) const override {
    const Dims size{fields.size("depth"), fields.size("height"), fields.size("width")};
    return {*this, size, {{"depth", size[0]}, {"height", size[1]}, {"width", size[2]}}};
  }

  std::vector<Operand> operands(const Problem& problem) const override {
    const Dims& size = problem.as<Dims>();
    std::vector<Operand> all;
    for (const OperandSpec& spec : specs) all.push_back({spec, f32, size, {size[1] * size[2], size[2], 1}});
    for (Operand& operand : all) operand.tolerance = {.absolute = 1e-6};
    return all;
  }

  Work work(const Problem& problem) const override {
    return {24.0 * static_cast<double>(element_count(problem.as<Dims>()))};
  }

  Reference reference(const Problem& problem, Pattern) const override {
    return {.kind = Reference::Kind::baseline, .baseline = general_choice(problem), .scalars = {2}};
  }

  Choice general_choice(const Problem&) const override { return family_instance<Bricks>().choice({8, 2, 2}); }

  double distance(const Problem& x, const Problem& y) const override {
    return doublings(element_count(x.as<Dims>()), element_count(y.as<Dims>()));
  }
};

}  // namespace

const Operation& blend_operation() {
  static const Blend operation;
  return operation;
}

}  // namespace shapetune::impl
