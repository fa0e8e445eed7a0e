// The vendor's product as most programs call it: cuBLAS with its own choice of kernel.
#include "cuda/resources.h"
#include "ops/gemm/blas_call.h"
#include "ops/gemm/operation.h"

namespace shapetune::impl::gemm {
namespace {

class CublasPlan : public Plan {
 public:
  CublasPlan(const Product& product, std::size_t workspace_bytes)
      : call_(product), workspace_bytes_(workspace_bytes) {}

  std::size_t workspace_bytes() const override { return workspace_bytes_; }

  void run(const Buffers& buffers, CUstream_st* stream, Resources& resources) const override {
    const auto lease = resources.state<CublasHandle>().lease(stream, buffers.workspace, workspace_bytes_);
    call_.for_each_part(buffers,
                        [&](const Buffers& part, int count) { multiply(lease.handle, part, count); });
  }

 private:
  void multiply(cublasHandle_t handle, const Buffers& part, int count) const {
    const BlasCall& c = call_;
    const BlasScalar alpha(part.alpha), beta(part.beta);
    if (c.pointer_batch) {
      check(cublas().gemm_batched(handle, c.first.operation, c.second.operation, c.m, c.n, c.k,
                                  alpha.as(c.scale), static_cast<const void* const*>(part.b), c.in,
                                  c.first.ld, static_cast<const void* const*>(part.a), c.in, c.second.ld,
                                  beta.as(c.scale), static_cast<void* const*>(part.out), c.out, c.result.ld,
                                  count, c.compute, CUBLAS_GEMM_DEFAULT),
            "cublasGemmBatchedEx");
      return;
    }
    check(cublas().gemm_strided(handle, c.first.operation, c.second.operation, c.m, c.n, c.k,
                                alpha.as(c.scale), part.b, c.in, c.first.ld, c.first.stride, part.a, c.in,
                                c.second.ld, c.second.stride, beta.as(c.scale), part.out, c.out, c.result.ld,
                                c.result.stride, count, c.compute, CUBLAS_GEMM_DEFAULT),
          "cublasGemmStridedBatchedEx");
  }

  BlasCall call_;
  std::size_t workspace_bytes_;
};

class CublasFamily : public Family {
 public:
  std::string_view name() const override { return "cublas"; }
  Kind kind() const override { return Kind::library; }

  std::vector<Choice> choices(const Problem& problem, const GpuLimits& gpu) const override {
    const Choice choice{"cublas", {}};
    if (objection(problem, choice, gpu)) return {};
    return {choice};
  }

  std::optional<std::string> objection(const Problem& problem, const Choice& choice,
                                       const GpuLimits& gpu) const override {
    if (!choice.params.empty()) return "it has no parameters";
    if (product_of(problem).in == bf16 && gpu.arch < 80) return "cuBLAS has no bf16 products before sm_80";
    return blas_objection(product_of(problem));
  }

  double estimate_us(const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    return blas_estimate_us(product_of(problem), gpu);
  }

  Recipe recipe(const Problem&, const Choice&, const GpuLimits& gpu) const override {
    return {.workspace_bytes = blas_workspace_bytes(gpu)};
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice&, const Recipe& recipe,
                                   const Kernels&, Resources& resources) const override {
    resources.state<CublasHandle>();  // so that a missing cuBLAS refuses now, and no call pays for loading it
    return std::make_shared<CublasPlan>(product_of(problem), recipe.workspace_bytes);
  }
};

}  // namespace

const Family& cublas_family() {
  static const CublasFamily family;
  return family;
}

}  // namespace shapetune::impl::gemm
