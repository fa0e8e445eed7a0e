// The attributes and scalars of each public call, and the way round for a copy between GPUs.
#include "api/calls.h"

#include <fmt/core.h>

#include "core/names.h"
#include "cuda/device.h"
#include "ops/copy/operation.h"
#include "ops/copy/transfer/peer.h"
#include "ops/gemm/operation.h"
#include "ops/pairwise/operation.h"

namespace shapetune::impl {
namespace {

/// Unlike other calls, a copy may take memory of another GPU. Returns whether the current one reaches it all.
bool locate_on_any_gpu(std::span<ConstTensorView> views) {
  for (ConstTensorView& view : views) {
    if (view.memory() != Memory::unknown || view.data() == nullptr || element_count(view.extents()) == 0)
      continue;
    const Location location = locate(view);
    const bool is_remote = location.memory == Memory::device && location.device != current_device();
    if (is_remote && !copy::reach_peer(view.data(), location.device)) return false;
    view = view.in(location.memory);
  }
  return true;
}

}  // namespace

Request matmul_request(std::span<ConstTensorView> views, const ComplexMatmulOptions& options) {
  const std::complex<double> alpha = options.alpha, beta = options.beta;
  if ((alpha.imag() != 0 || beta.imag() != 0) && is_floating(views[gemm::slot_out].dtype())) {
    throw Error(ErrorCode::invalid_argument,
                fmt::format("{} has an imaginary part, but out is {}", alpha.imag() != 0 ? "alpha" : "beta",
                            name_of(views[gemm::slot_out].dtype())));
  }
  const std::uint64_t id = (alpha == 0.0 ? 1 : 0) | (beta == 0.0 ? 2 : 0) |
                           (options.precision == Precision::tf32 ? 4 : 0) | (options.conj_a ? 8 : 0) |
                           (options.conj_b ? 16 : 0);
  return {&gemm::operation(),
          views,
          [&options] { return gemm::attributes_of(options); },
          id,
          {alpha.real(), beta.real(), alpha.imag(), beta.imag()}};
}

Request pairwise_request(std::span<ConstTensorView> views, const Metric& metric, bool largest) {
  using pairwise::Definition;
  const auto attributes = [&metric, largest] {
    Fields fields = pairwise::attributes_of(Definition::of(metric));
    if (largest) fields.set("largest", true);
    return fields;
  };
  const std::uint64_t id = Definition::id_of(metric);
  return {&pairwise::operation(), views, attributes, largest ? ~id : id};
}

Request copy_request(std::span<ConstTensorView> views) {
  if (locate_on_any_gpu(views)) return {&copy::operation(), views};
  throw Error(ErrorCode::unsupported,
              "a copy between GPUs without peer access has no plan; call copy instead");
}

void run_copy(Engine& engine, const ConstTensorView& dst, const ConstTensorView& src, cudaStream_t stream) {
  std::array views{dst, src};
  const Request request{&copy::operation(), views};
  if (locate_on_any_gpu(views)) return engine.run(request, stream);
  PointerCheck{request}(request, request.pointers());
  copy::relay(dst, src, engine.settings().resources.staging_bytes, stream,
              std::bind_front(run_copy, std::ref(engine)));
}

}  // namespace shapetune::impl
