// Checks each group as a batched product, and turns it into its row-major twin.
#include "api/grouped_gemm.h"

#include <cublas_v2.h>
#include <fmt/core.h>

#include "api/blas_gemm.h"
#include "api/c_arguments.h"
#include "ops/mixed/grouped.h"
#include "ops/mixed/problem.h"

namespace shapetune::impl {
namespace {

BlasGemm group_of(const GroupedGemm& g, int index) {
  const std::size_t scalar_bytes = g.compute_type == CUBLAS_COMPUTE_64F   ? 8
                                   : g.compute_type == CUBLAS_COMPUTE_16F ? 2
                                                                          : 4;
  const auto scalar = [&](const void* all, const char* name) {
    return static_cast<const char*>(not_null(all, name)) + index * scalar_bytes;
  };
  const auto own = [&](const int* all, const char* name) { return not_null(all, name)[index]; };
  return {own(g.m, "m"),
          own(g.n, "n"),
          own(g.k, "k"),
          own(g.group_size, "group_size"),
          {g.a, g.a_type, own(g.lda, "lda"), 0, own(g.transa, "transa")},
          {g.b, g.b_type, own(g.ldb, "ldb"), 0, own(g.transb, "transb")},
          {g.out, g.out_type, own(g.ldc, "ldc"), 0},
          scalar(g.alpha, "alpha"),
          scalar(g.beta, "beta"),
          g.compute_type,
          true};
}

/// The column-major c = a * b is the row-major c' = b' * a'.
mixed::Group row_major(const BlasGemm& gemm) {
  const auto narrow = [](std::int64_t value) { return static_cast<int>(value); };
  return {{.alpha = read_scalar(gemm.alpha, gemm).real(),
           .beta = read_scalar(gemm.beta, gemm).real(),
           .m = narrow(gemm.n),
           .n = narrow(gemm.m),
           .k = narrow(gemm.k),
           .lda = narrow(gemm.b.ld),
           .ldb = narrow(gemm.a.ld),
           .ldc = narrow(gemm.out.ld),
           .trans_a = gemm.b.operation != CUBLAS_OP_N,
           .trans_b = gemm.a.operation != CUBLAS_OP_N},
          gemm.batch};
}

}  // namespace

const char* run_grouped(Engine& engine, const GroupedGemm& gemm, cudaStream_t stream, bool if_faster) {
  if (gemm.group_count < 0) throw Error(ErrorCode::invalid_argument, "group_count is negative");
  const DType input = dtype_from(gemm.a_type), output = dtype_from(gemm.out_type);
  if (is_complex(input))
    throw Error(ErrorCode::unsupported, "a_type is complex, but a grouped product is real");
  std::vector<mixed::Group> groups;
  groups.reserve(gemm.group_count);
  for (int index = 0; index < gemm.group_count; ++index) {
    const BlasGemm group = group_of(gemm, index);
    if (const auto refusal = why_refused(group))
      throw Error(refusal->code, fmt::format("group {}: {}", index, refusal->message));
    if (std::max(group.m, group.n) > INT32_MAX - kernels::mixed::tile)
      throw Error(ErrorCode::unsupported, fmt::format("group {}: m or n is too close to 2^31", index));
    groups.push_back(row_major(group));
    if (group.m == 0 || group.n == 0 || group.batch == 0) continue;
    not_null(gemm.out, "out");
    if (group.k > 0 && groups.back().product.alpha != 0) not_null(gemm.a, "a"), not_null(gemm.b, "b");
  }
  const double tiles = mixed::tiles_of(groups);
  if (tiles > mixed::max_grouped_tiles)
    throw Error(ErrorCode::unsupported, "the groups have more than 2^30 tiles of 32 x 32");
  if (if_faster && engine.settings().on_miss == OnMiss::error)
    return "a grouped call is never tuned, and on_miss is error";
  if (tiles == 0) return nullptr;

  Resources& resources = engine.resolver().resources_for(Context::current());
  if (const char* reason = if_faster ? mixed::why_not_faster(groups, input, resources.gpu()) : nullptr)
    return reason;
  const Buffers buffers{
      .operands = {const_cast<void**>(gemm.out), const_cast<void**>(gemm.b), const_cast<void**>(gemm.a)}};
  const auto planned = [&](bool uses_mma) {
    return engine.resolver().plan(mixed::grouped_recipe(groups, input, output, uses_mma), resources);
  };
  std::shared_ptr<const Plan> plan;
  try {
    plan = planned(mixed::suits_mma(input, resources.gpu()));
  } catch (const Error&) {
    plan = planned(false);  // built in, so it needs neither the pack nor a compiler
  }
  launch(*plan, buffers, stream, resources);
  return nullptr;
}

}  // namespace shapetune::impl
