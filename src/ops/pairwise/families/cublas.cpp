// The matrix of `dot` as the product that it is, by cuBLAS.
#include "core/names.h"
#include "cuda/kernel.h"
#include "ops/gemm/operation.h"
#include "ops/pairwise/families/launches.h"
#include "pairwise/mend_dot.h"

namespace shapetune::impl::pairwise {
namespace {

namespace mend = kernels::pairwise_mend_dot;

static_assert(int{slot_out} == gemm::slot_out && int{slot_a} == gemm::slot_a && int{slot_b} == gemm::slot_b);

gemm::Canonical product_for(const Pairing& p) {
  const auto matrix = [&](int slot) {
    const Placement& place = p.places[slot];
    return gemm::Matrix{place.row, place.column, place.batch, place.alignment, place.memory};
  };
  return gemm::canonicalise({.batch = p.batch,
                             .m = p.m,
                             .n = p.n,
                             .k = p.k,
                             .a = matrix(slot_a),
                             .b = gemm::transposed(matrix(slot_b)),
                             .c = matrix(slot_out),
                             .in = p.input,
                             .out = p.output});
}

class DotPlan : public Plan {
 public:
  DotPlan(std::shared_ptr<const Plan> product, bool is_swapped, const Recipe& recipe, Kernels kernels)
      : Plan(recipe.workspace_bytes),
        product_(std::move(product)),
        is_swapped_(is_swapped),
        launches_(recipe.launches),
        kernels_(std::move(kernels)) {}

  void run(const Buffers& buffers, CUstream_st* stream, Resources& resources) const override {
    Buffers operands = buffers;
    operands.scalars = {};
    operands.scalars.values[gemm::scalar_alpha] = 1;
    if (is_swapped_) std::swap(operands.operands[slot_a], operands.operands[slot_b]);
    product_->run(operands, stream, resources);
    for (std::size_t i = 0; i < kernels_.size(); ++i) kernels_[i]->launch(launches_[i], buffers, stream);
  }

 private:
  std::shared_ptr<const Plan> product_;
  bool is_swapped_;
  std::vector<Launch> launches_;
  Kernels kernels_;
};

class CublasFamily : public Family {
 public:
  CublasFamily() : Family("cublas", {}, Kind::library) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Pairing& p = pairing_of(problem);
    return p.metric.kind != MetricKind::dot || p.searches() ? "it only forms matrices of `dot`" : nullptr;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    const Pairing& p = pairing_of(problem);
    lowering = gemm::cublas_family().lower(gemm::problem_of(product_for(p).product), choice, gpu);
    if (lowering.error || p.input == f16) return;  // whose products cannot overflow f32
    const int whole = max_alignment / static_cast<int>(p.input.bytes);
    const int width =
        std::min(access_width(p, slot_a, whole), access_width(p, slot_b, whole)) == whole ? whole : 1;
    const int lanes = power_of_two_for(ceil_div(p.k / width, 4), warp_size);
    Launches{lowering, p, gpu}.add(
        builtin_kernel("pairwise/builtin.cu", "pairwise_mend_dot_" + name_of(p.input)),
        {.blocks = ceil_div(p.entries() * (p.m + p.n) * lanes, mend::threads),
         .threads = mend::threads,
         .slots = 150 + 3.0 * static_cast<double>(p.k) / lanes,
         .memory_bytes = p.bytes(slot_a) + p.bytes(slot_b)},
        mend::Args{layout_of(p), width, lanes});
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe& recipe,
                                   const Kernels& kernels, Resources& resources) const override {
    const gemm::Canonical canonical = product_for(pairing_of(problem));
    return std::make_shared<DotPlan>(
        gemm::cublas_family().bind(gemm::problem_of(canonical.product), choice, recipe, {}, resources),
        canonical.swapped, recipe, kernels);
  }
};

}  // namespace

const Family& cublas_family() { return family_instance<CublasFamily>(); }

}  // namespace shapetune::impl::pairwise
