// The vendor's product as most programs call it: cuBLAS with its own choice of kernel.
#include "cuda/resources.h"
#include "ops/gemm/families/blas_call.h"
#include "ops/gemm/operation.h"

namespace shapetune::impl::gemm {
namespace {

class CublasPlan : public Plan {
 public:
  CublasPlan(const Product& product, std::size_t workspace_bytes) : Plan(workspace_bytes), call_(product) {}

  void run(const Buffers& buffers, CUstream_st* stream, Resources& resources) const override {
    const auto lease = resources.state<CublasHandle>().lease(stream, buffers.workspace, workspace_bytes());
    call_.for_each_part(buffers,
                        [&](const Buffers& part, int count) { multiply(lease.handle, part, count); });
  }

 private:
  void multiply(cublasHandle_t handle, const Buffers& part, int count) const {
    const BlasCall& c = call_;
    const BlasScalar alpha(part.scalars, scalar_alpha), beta(part.scalars, scalar_beta);
    if (c.pointer_batch) {
      check(cublas().gemm_batched(handle, c.first.operation, c.second.operation, c.m, c.n, c.k,
                                  alpha.as(c.scale), static_cast<const void* const*>(part[slot_b]), c.in,
                                  c.first.ld, static_cast<const void* const*>(part[slot_a]), c.in,
                                  c.second.ld, beta.as(c.scale), static_cast<void* const*>(part[slot_out]),
                                  c.out, c.result.ld, count, c.compute, CUBLAS_GEMM_DEFAULT),
            "cublasGemmBatchedEx");
      return;
    }
    check(
        cublas().gemm_strided(handle, c.first.operation, c.second.operation, c.m, c.n, c.k, alpha.as(c.scale),
                              part[slot_b], c.in, c.first.ld, c.first.stride, part[slot_a], c.in, c.second.ld,
                              c.second.stride, beta.as(c.scale), part[slot_out], c.out, c.result.ld,
                              c.result.stride, count, c.compute, CUBLAS_GEMM_DEFAULT),
        "cublasGemmStridedBatchedEx");
  }

  BlasCall call_;
};

class CublasFamily : public Family {
 public:
  CublasFamily() : Family("cublas", {}, Kind::library) {}

 private:
  /// The estimate holds even where we cannot make the call, since a program under the stand-in can.
  void build(Lowering& lowering, const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    const Product& p = product_of(problem);
    lowering.estimate_us = blas_estimate_us(p, gpu);
    lowering.recipe.workspace_bytes = blas_workspace_bytes(gpu);
    if (const char* reason = why_not_blas(p)) lowering.error = reason;
    lowering.require(p.in != bf16 || gpu.arch >= 80, "cuBLAS has no bf16 products before sm_80");
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice&, const Recipe& recipe,
                                   const Kernels&, Resources& resources) const override {
    resources.state<CublasHandle>();  // so that a missing cuBLAS refuses now, and no call pays for loading it
    return std::make_shared<CublasPlan>(product_of(problem), recipe.workspace_bytes);
  }
};

}  // namespace

const Family& cublas_family() { return family_instance<CublasFamily>(); }

}  // namespace shapetune::impl::gemm
