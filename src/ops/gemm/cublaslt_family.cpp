// The algorithms that cuBLASLt's heuristics offer, each as a Choice that holds its attributes.
#include <algorithm>
#include <array>

#include "core/arithmetic.h"
#include "cuda/handles.h"
#include "cuda/resources.h"
#include "ops/gemm/blas_call.h"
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
      : call_(product),
        longest_(call_, call_.longest_part),
        last_(call_, call_.last_part),
        algorithm_(algorithm_of(choice, call_, handle)),
        workspace_bytes_(workspace_bytes) {
    check_fit(longest_, handle);
    check_fit(last_, handle);
    // cublasLtMatmulAlgoCheck knows no pointers, so it does not vouch for these.
    check_alignment(CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES, call_.first.alignment);
    check_alignment(CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES, call_.second.alignment);
    check_alignment(CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES, call_.result.alignment);
  }

  std::size_t workspace_bytes() const override { return workspace_bytes_; }

  void run(const Buffers& buffers, CUstream_st* stream, Resources& resources) const override {
    cublasLtHandle_t handle = resources.state<CublasLtHandle>().get();
    const RelaxedCapture relaxed;  // its first call loads the kernel
    call_.for_each_part(buffers, [&](const Buffers& part, int count) {
      const Descriptors& d = count == call_.longest_part ? longest_ : last_;
      const BlasScalar alpha(part.alpha), beta(part.beta);
      check(cublas_lt().cublasLtMatmul(handle, d.product.get(), alpha.as(call_.scale), part.b, d.first.get(),
                                       part.a, d.second.get(), beta.as(call_.scale), part.out, d.result.get(),
                                       part.out, d.result.get(), &algorithm_, part.workspace,
                                       workspace_bytes_, stream),
            "cublasLtMatmul");
    });
  }

 private:
  void check_fit(const Descriptors& d, cublasLtHandle_t handle) const {
    cublasLtMatmulHeuristicResult_t fit{};
    check(cublas_lt().cublasLtMatmulAlgoCheck(handle, d.product.get(), d.first.get(), d.second.get(),
                                              d.result.get(), d.result.get(), &algorithm_, &fit),
          "cublasLtMatmulAlgoCheck");
    if (fit.workspaceSize > workspace_bytes_) {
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
  std::size_t workspace_bytes_;
};

std::optional<std::string> lt_objection(const Product& product) {
  if (product.c.pointers) return "cuBLASLt is offered strided batches only";
  return blas_objection(product);
}

class CublasLtFamily : public Family {
 public:
  std::string_view name() const override { return "cublaslt"; }
  Kind kind() const override { return Kind::library; }
  std::vector<Choice> choices(const Problem&, const GpuLimits&) const override { return {}; }

  std::vector<Choice> discover(const Problem& problem, Resources& resources) const override {
    if (lt_objection(product_of(problem))) return {};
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
      if (!listed && !objection(problem, choice, resources.gpu())) choices.push_back(std::move(choice));
    }
    return choices;
  }

  std::optional<std::string> objection(const Problem& problem, const Choice& choice,
                                       const GpuLimits& gpu) const override {
    if (choice.params.size() != attributes.size() + 2)
      return "it needs each attribute of an algorithm, and no more";
    for (const Attribute& attribute : attributes) {
      const int value = choice[attribute.name];
      if (attribute.bytes == 2 && (value < 0 || value > UINT16_MAX)) return "an attribute is out of range";
    }
    const int workspace = choice["workspace_kib"], reduction = choice["reduction"];
    if (choice["algorithm"] < 0 || workspace < 0 || workspace * kib > blas_workspace_bytes(gpu)) {
      return "its algorithm or workspace is out of range";
    }
    if (reduction != CUBLASLT_REDUCTION_SCHEME_NONE && reduction != CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE) {
      return "it would add partial sums in the output's type";
    }
    return lt_objection(product_of(problem));
  }

  double estimate_us(const Problem& problem, const Choice&, const GpuLimits& gpu) const override {
    return blas_estimate_us(product_of(problem), gpu);
  }

  Recipe recipe(const Problem&, const Choice& choice, const GpuLimits&) const override {
    return {.workspace_bytes = choice["workspace_kib"] * kib};
  }

  std::shared_ptr<const Plan> bind(const Problem& problem, const Choice& choice, const Recipe& recipe,
                                   const Kernels&, Resources& resources) const override {
    cublasLtHandle_t handle = resources.state<CublasLtHandle>().get();
    const RelaxedCapture relaxed;
    return std::make_shared<CublasLtPlan>(product_of(problem), choice, recipe.workspace_bytes, handle);
  }
};

}  // namespace

const Family& cublaslt_family() {
  static const CublasLtFamily family;
  return family;
}

}  // namespace shapetune::impl::gemm
