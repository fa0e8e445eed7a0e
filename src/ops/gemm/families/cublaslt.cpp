// The algorithms that cuBLASLt's heuristics offer, each as a Choice that holds its attributes.
#include <algorithm>
#include <array>

#include "core/arithmetic.h"
#include "cuda/handles.h"
#include "cuda/resources.h"
#include "ops/gemm/families/blas_call.h"
#include "ops/gemm/operation.h"

namespace shapetune::impl::gemm {
namespace {

constexpr int most_algorithms = 16;
constexpr std::size_t kib = 1024;

struct Attribute {
  const char* name;
  cublasLtMatmulAlgoConfigAttributes_t id;
  std::size_t bytes;
};
constexpr std::array<Attribute, 8> attributes{{{"tile", CUBLASLT_ALGO_CONFIG_TILE_ID, 4},
                                               {"stages", CUBLASLT_ALGO_CONFIG_STAGES_ID, 4},
                                               {"split_k", CUBLASLT_ALGO_CONFIG_SPLITK_NUM, 4},
                                               {"reduction", CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME, 4},
                                               {"swizzle", CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING, 4},
                                               {"custom", CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION, 4},
                                               {"inner", CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID, 2},
                                               {"cluster", CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID, 2}}};

template <class Descriptor>
using Shared = std::shared_ptr<std::remove_pointer_t<Descriptor>>;

Shared<cublasLtMatrixLayout_t> make_layout(const BlasCall::Side& side, cudaDataType type, int count) {
  const CublasLt& lt = cublas_lt();
  cublasLtMatrixLayout_t raw = nullptr;
  check(lt.cublasLtMatrixLayoutCreate(&raw, type, side.width, side.lines, side.ld),
        "cublasLtMatrixLayoutCreate");
  Shared<cublasLtMatrixLayout_t> layout(raw, lt.cublasLtMatrixLayoutDestroy);
  const auto set = [&](cublasLtMatrixLayoutAttribute_t attribute, auto value) {
    check(lt.cublasLtMatrixLayoutSetAttribute(raw, attribute, &value, sizeof(value)),
          "cublasLtMatrixLayoutSetAttribute");
  };
  set(CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, count);
  set(CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, side.stride);
  return layout;
}

/// cuBLASLt's description of one call on `count` matrices.
struct Descriptors {
  Descriptors(const BlasCall& call, int count)
      : first(make_layout(call.first, call.in, count)),
        second(make_layout(call.second, call.in, count)),
        result(make_layout(call.result, call.out, count)) {
    const CublasLt& lt = cublas_lt();
    cublasLtMatmulDesc_t raw = nullptr;
    check(lt.cublasLtMatmulDescCreate(&raw, call.compute, call.scale), "cublasLtMatmulDescCreate");
    product.reset(raw, lt.cublasLtMatmulDescDestroy);
    const auto set = [&](cublasLtMatmulDescAttributes_t attribute, cublasOperation_t value) {
      check(lt.cublasLtMatmulDescSetAttribute(raw, attribute, &value, sizeof(value)),
            "cublasLtMatmulDescSetAttribute");
    };
    set(CUBLASLT_MATMUL_DESC_TRANSA, call.first.operation);
    set(CUBLASLT_MATMUL_DESC_TRANSB, call.second.operation);
  }

  Shared<cublasLtMatmulDesc_t> product;
  Shared<cublasLtMatrixLayout_t> first, second, result;
};

Shared<cublasLtMatmulPreference_t> make_preference(const BlasCall& call, const GpuLimits& gpu) {
  const CublasLt& lt = cublas_lt();
  cublasLtMatmulPreference_t raw = nullptr;
  check(lt.cublasLtMatmulPreferenceCreate(&raw), "cublasLtMatmulPreferenceCreate");
  Shared<cublasLtMatmulPreference_t> preference(raw, lt.cublasLtMatmulPreferenceDestroy);
  const auto set = [&](cublasLtMatmulPreferenceAttributes_t attribute, auto value) {
    check(lt.cublasLtMatmulPreferenceSetAttribute(raw, attribute, &value, sizeof(value)),
          "cublasLtMatmulPreferenceSetAttribute");
  };
  set(CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, blas_workspace_bytes(gpu));
  set(CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, std::uint32_t{CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE});
  // Unless told, the heuristics assume 256 bytes.
  set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, call.first.alignment);
  set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, call.second.alignment);
  set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, call.result.alignment);
  set(CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, call.result.alignment);
  return preference;
}

Choice choice_of(const cublasLtMatmulHeuristicResult_t& found) {
  const auto get = [&](cublasLtMatmulAlgoConfigAttributes_t id, std::size_t bytes) {
    int value = 0;  // little-endian, so its first two bytes serve as a short
    std::size_t written = 0;
    check(cublas_lt().cublasLtMatmulAlgoConfigGetAttribute(&found.algo, id, &value, bytes, &written),
          "cublasLtMatmulAlgoConfigGetAttribute");
    return value;
  };
  Choice choice{"cublaslt",
                {{"algorithm", get(CUBLASLT_ALGO_CONFIG_ID, sizeof(int))},
                 {"workspace_kib", static_cast<int>(ceil_div(found.workspaceSize, kib))}}};
  for (const Attribute& attribute : attributes)
    choice.params[attribute.name] = get(attribute.id, attribute.bytes);
  return choice;
}

cublasLtMatmulAlgo_t algorithm_of(const Choice& choice, const BlasCall& call, cublasLtHandle_t handle) {
  const CublasLt& lt = cublas_lt();
  cublasLtMatmulAlgo_t algorithm;
  check(lt.cublasLtMatmulAlgoInit(handle, call.compute, call.scale, call.in, call.in, call.out, call.out,
                                  choice["algorithm"], &algorithm),
        "cublasLtMatmulAlgoInit");
  for (const Attribute& attribute : attributes) {
    const int value = choice[attribute.name];
    check(lt.cublasLtMatmulAlgoConfigSetAttribute(&algorithm, attribute.id, &value, attribute.bytes),
          "cublasLtMatmulAlgoConfigSetAttribute");
  }
  return algorithm;
}

class CublasLtPlan : public Plan {
 public:
  CublasLtPlan(const Product& product, const Choice& choice, std::size_t workspace_bytes,
               cublasLtHandle_t handle)
      : Plan(workspace_bytes),
        call_(product),
        longest_(call_, call_.longest_part),
        last_(call_, call_.last_part),
        algorithm_(algorithm_of(choice, call_, handle)) {
    check_fit(longest_, handle);
    check_fit(last_, handle);
    // cublasLtMatmulAlgoCheck knows no pointers, so it does not vouch for these.
    check_alignment(CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES, call_.first.alignment);
    check_alignment(CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES, call_.second.alignment);
    check_alignment(CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES, call_.result.alignment);
  }

  void run(const Buffers& buffers, CUstream_st* stream, Resources& resources) const override {
    cublasLtHandle_t handle = resources.state<CublasLtHandle>().get();
    const RelaxedCapture relaxed;  // its first call loads the kernel
    call_.for_each_part(buffers, [&](const Buffers& part, int count) {
      const Descriptors& d = count == call_.longest_part ? longest_ : last_;
      const BlasScalar alpha(part.scalars, scalar_alpha), beta(part.scalars, scalar_beta);
      check(cublas_lt().cublasLtMatmul(handle, d.product.get(), alpha.as(call_.scale), part[slot_b],
                                       d.first.get(), part[slot_a], d.second.get(), beta.as(call_.scale),
                                       part[slot_out], d.result.get(), part[slot_out], d.result.get(),
                                       &algorithm_, part.workspace, workspace_bytes(), stream),
            "cublasLtMatmul");
    });
  }

 private:
  void check_fit(const Descriptors& d, cublasLtHandle_t handle) const {
    cublasLtMatmulHeuristicResult_t fit{};
    check(cublas_lt().cublasLtMatmulAlgoCheck(handle, d.product.get(), d.first.get(), d.second.get(),
                                              d.result.get(), d.result.get(), &algorithm_, &fit),
          "cublasLtMatmulAlgoCheck");
    if (fit.workspaceSize > workspace_bytes()) {
      throw Error(ErrorCode::unsupported,
                  "the cuBLASLt algorithm needs more workspace than its Choice states");
    }
  }

  void check_alignment(cublasLtMatmulAlgoCapAttributes_t attribute, int alignment) const {
    int needed = 0;
    std::size_t written = 0;
    check(cublas_lt().cublasLtMatmulAlgoCapGetAttribute(&algorithm_, attribute, &needed, sizeof(needed),
                                                        &written),
          "cublasLtMatmulAlgoCapGetAttribute");
    if (needed > alignment) {
      throw Error(ErrorCode::unsupported,
                  "the cuBLASLt algorithm needs more alignment than the operands have");
    }
  }

  BlasCall call_;
  Descriptors longest_, last_;
  cublasLtMatmulAlgo_t algorithm_;
};

std::vector<Parameter> parameters() {
  std::vector<Parameter> all{{"algorithm", 0, INT_MAX}, {"workspace_kib", 0, INT_MAX}};
  for (const Attribute& attribute : attributes) {
    const bool is_short = attribute.bytes == 2;
    all.push_back({attribute.name, is_short ? 0 : INT_MIN, is_short ? UINT16_MAX : INT_MAX});
  }
  return all;
}

class CublasLtFamily : public Family {
 public:
  CublasLtFamily() : Family("cublaslt", parameters(), Kind::library) {}

 private:
  const char* why_unsupported(const Problem& problem, const GpuLimits&) const override {
    const Product& p = product_of(problem);
    return p.c.pointers ? "cuBLASLt is offered strided batches only" : why_not_blas(p);
  }

  std::vector<Values> candidates(const Problem&, const GpuLimits&) const override { return {}; }

  std::vector<Choice> discover(const Problem& problem, Resources& resources) const override {
    if (why_unsupported(problem, resources.gpu()) != nullptr) return {};
    cublasLtHandle_t handle = resources.state<CublasLtHandle>().get();
    const BlasCall call(product_of(problem));
    const Descriptors d(call, call.longest_part);
    std::array<cublasLtMatmulHeuristicResult_t, most_algorithms> found{};
    int count = 0;
    const cublasStatus_t status = cublas_lt().cublasLtMatmulAlgoGetHeuristic(
        handle, d.product.get(), d.first.get(), d.second.get(), d.result.get(), d.result.get(),
        make_preference(call, resources.gpu()).get(), most_algorithms, found.data(), &count);
    if (status == CUBLAS_STATUS_NOT_SUPPORTED) return {};
    check(status, "cublasLtMatmulAlgoGetHeuristic");

    std::vector<Choice> choices;
    for (const auto& result : std::span(found).first(count)) {
      if (result.state != CUBLAS_STATUS_SUCCESS) continue;
      Choice choice = choice_of(result);
      const bool listed = std::find(choices.begin(), choices.end(), choice) != choices.end();
      if (!listed && !lower(problem, choice, resources.gpu()).error) choices.push_back(std::move(choice));
    }
    return choices;
  }

  void build(Lowering& lowering, const Problem& problem, const Choice& choice,
             const GpuLimits& gpu) const override {
    lowering.estimate_us = blas_estimate_us(product_of(problem), gpu);
    lowering.recipe.workspace_bytes = choice["workspace_kib"] * kib;
    lowering.require(lowering.recipe.workspace_bytes <= blas_workspace_bytes(gpu),
                     "its workspace is out of range");
    const int reduction = choice["reduction"];
    lowering.require(
        reduction == CUBLASLT_REDUCTION_SCHEME_NONE || reduction == CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE,
        "it would add partial sums in the output's type");
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe& recipe,
                                   const Kernels&, Resources& resources) const override {
    cublasLtHandle_t handle = resources.state<CublasLtHandle>().get();
    const RelaxedCapture relaxed;
    return std::make_shared<CublasLtPlan>(product_of(problem), choice, recipe.workspace_bytes, handle);
  }
};

}  // namespace

const Family& cublaslt_family() { return family_instance<CublasLtFamily>(); }

}  // namespace shapetune::impl::gemm
