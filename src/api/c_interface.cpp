// The functions of shapetune.h, where exceptions become status codes.
#include <algorithm>
#include <array>

#include "api/blas_gemm.h"
#include "api/c_arguments.h"
#include "api/calls.h"
#include "api/grouped_gemm.h"
#include "api/kernel_call.h"
#include "api/mixed_call.h"
#include "api/sum_call.h"

using namespace shapetune;
using namespace shapetune::impl;

struct shapetune_dispatcher : Engine {
  using Engine::Engine;
};

struct shapetune_metric {
  Metric value;
};

struct shapetune_mixed_batch {
  MixedBatch value;
};

struct shapetune_kernel {
  shapetune::Kernel value;
};

namespace {

// Not a string: a failure may be for want of memory, and a call may come after the thread's destructors.
thread_local std::array<char, 4096> last_error;

shapetune_status fail(shapetune_status status, std::string_view message) noexcept {
  last_error[message.copy(last_error.data(), last_error.size() - 1)] = '\0';
  return status;
}

shapetune_status status_for(ErrorCode code) {
  switch (code) {
    case ErrorCode::invalid_argument: return SHAPETUNE_INVALID_ARGUMENT;
    case ErrorCode::no_device: return SHAPETUNE_NO_DEVICE;
    case ErrorCode::out_of_memory: return SHAPETUNE_OUT_OF_MEMORY;
    case ErrorCode::cuda: return SHAPETUNE_CUDA_ERROR;
    case ErrorCode::compile: return SHAPETUNE_COMPILE_ERROR;
    case ErrorCode::file: return SHAPETUNE_FILE_ERROR;
    case ErrorCode::unsupported: return SHAPETUNE_UNSUPPORTED;
  }
  return SHAPETUNE_INTERNAL_ERROR;
}

template <class Work>
shapetune_status guarded(const Work& work) {
  try {
    work();
    return SHAPETUNE_SUCCESS;
  } catch (const Error& error) {
    return fail(status_for(error.code()), error.what());
  } catch (const std::bad_alloc&) {
    return fail(SHAPETUNE_OUT_OF_MEMORY, "out of host memory");
  } catch (const std::exception& error) {
    return fail(SHAPETUNE_INTERNAL_ERROR, error.what());
  }
}

/// Leaves a null handle if it fails.
template <class Handle, class Make>
shapetune_status create(Handle** handle, const char* name, const Make& make) {
  return guarded([&] {
    *not_null(handle, name) = nullptr;
    *handle = new Handle{make()};
  });
}

cudaStream_t stream_from(CUstream_st* stream) { return stream != nullptr ? stream : cudaStreamLegacy; }

void run(shapetune_dispatcher* dispatcher, const Request& request, CUstream_st* stream) {
  not_null(dispatcher, "dispatcher")->run(request, stream_from(stream));
}

void run_backward(shapetune_dispatcher* dispatcher, SumCall&& call, const shapetune_gradients* gradients,
                  const shapetune_view* grad_out, CUstream_st* stream) {
  run(dispatcher, call.backward(gradients_from(gradients), view_from(grad_out, "grad_out")), stream);
}

shapetune_status run_gemm(shapetune_dispatcher* dispatcher, CUstream_st* stream, const BlasGemm& gemm) {
  if (const auto refusal = why_refused(gemm)) return fail(status_for(refusal->code), refusal->message);
  return guarded([&] {
    BlasViews blas(gemm, Memory::unknown);
    run(dispatcher, matmul_request(blas.views, blas.options), stream);
  });
}

shapetune_status offer_gemm(shapetune_dispatcher* dispatcher, CUstream_st* stream, const BlasGemm& gemm) {
  if (const auto refusal = why_refused(gemm)) return fail(SHAPETUNE_DECLINED, refusal->message);
  std::shared_ptr<const Prepared> declined;
  const shapetune_status status = guarded([&] {
    BlasViews blas(gemm, Memory::device);
    declined = not_null(dispatcher, "dispatcher")
                   ->offer(matmul_request(blas.views, blas.options), stream_from(stream));
  });
  if (declined) return fail(SHAPETUNE_DECLINED, declined->resolved.explanation);
  return status == SHAPETUNE_SUCCESS ? status : SHAPETUNE_DECLINED;
}

shapetune_status gemm_with(int algo, shapetune_dispatcher* dispatcher, CUstream_st* stream,
                           const BlasGemm& gemm) {
  return (algo == SHAPETUNE_GEMM_IF_FASTER ? offer_gemm : run_gemm)(dispatcher, stream, gemm);
}

}  // namespace

const char* shapetune_last_error() { return last_error.data(); }

shapetune_status shapetune_create(shapetune_dispatcher** dispatcher, const shapetune_options* options) {
  return create(dispatcher, "dispatcher", [&] { return options_from(options); });
}

void shapetune_destroy(shapetune_dispatcher* dispatcher) { delete dispatcher; }

shapetune_status shapetune_reload(shapetune_dispatcher* dispatcher, const char* database) {
  return guarded([&] { not_null(dispatcher, "dispatcher")->reload(database == nullptr ? "" : database); });
}

shapetune_status shapetune_metric_named(shapetune_metric** metric, const char* name) {
  return create(metric, "metric", [&] { return Metric::named(not_null(name, "name")); });
}

shapetune_status shapetune_metric_minkowski(shapetune_metric** metric, double p) {
  return create(metric, "metric", [&] { return Metric::minkowski(p); });
}

shapetune_status shapetune_metric_custom(shapetune_metric** metric, const char* map, int reduction,
                                         const char* finish) {
  return create(metric, "metric", [&] {
    return Metric::custom(not_null(map, "map"), reduction_from(reduction), finish == nullptr ? "x" : finish);
  });
}

void shapetune_metric_destroy(shapetune_metric* metric) { delete metric; }

shapetune_status shapetune_matmul(shapetune_dispatcher* dispatcher, const shapetune_view* out,
                                  const shapetune_view* a, const shapetune_view* b, CUstream_st* stream,
                                  double alpha, double beta, int precision) {
  return guarded([&] {
    std::array views{view_from(out, "out"), view_from(a, "a"), view_from(b, "b")};
    run(dispatcher,
        matmul_request(views, {.alpha = alpha, .beta = beta, .precision = precision_from(precision)}),
        stream);
  });
}

shapetune_status shapetune_matmul_ex(shapetune_dispatcher* dispatcher, const shapetune_view* out,
                                     const shapetune_view* a, const shapetune_view* b, CUstream_st* stream,
                                     const shapetune_matmul_options* options) {
  return guarded([&] {
    std::array views{view_from(out, "out"), view_from(a, "a"), view_from(b, "b")};
    run(dispatcher, matmul_request(views, matmul_options_from(options)), stream);
  });
}

shapetune_status shapetune_mixed_batch_create(shapetune_mixed_batch** batch, const int64_t* table,
                                              size_t count, int trans_a, int trans_b) {
  static_assert(sizeof(MixedBatch::Product) == 6 * sizeof(int64_t));
  return create(batch, "batch", [&] {
    return MixedBatch(reinterpret_cast<const MixedBatch::Product*>(table), count, trans_a != 0, trans_b != 0);
  });
}

void shapetune_mixed_batch_destroy(shapetune_mixed_batch* batch) { delete batch; }

shapetune_status shapetune_matmul_mixed(shapetune_dispatcher* dispatcher, const shapetune_view* out,
                                        const shapetune_view* a, const shapetune_view* b,
                                        const shapetune_mixed_batch* batch, CUstream_st* stream, double alpha,
                                        double beta) {
  return guarded([&] {
    run(dispatcher,
        MixedCall(view_from(out, "out"), view_from(a, "a"), view_from(b, "b"),
                  not_null(batch, "batch")->value, alpha, beta)
            .request(),
        stream);
  });
}

shapetune_status shapetune_pairwise(shapetune_dispatcher* dispatcher, const shapetune_view* out,
                                    const shapetune_view* a, const shapetune_view* b,
                                    const shapetune_metric* metric, CUstream_st* stream) {
  return guarded([&] {
    std::array views{view_from(out, "out"), view_from(a, "a"), view_from(b, "b")};
    run(dispatcher, pairwise_request(views, not_null(metric, "metric")->value), stream);
  });
}

shapetune_status shapetune_nearest(shapetune_dispatcher* dispatcher, const shapetune_view* distances,
                                   const shapetune_view* indices, const shapetune_view* a,
                                   const shapetune_view* b, const shapetune_metric* metric,
                                   CUstream_st* stream) {
  return shapetune_nearest_ex(dispatcher, distances, indices, a, b, metric, stream, nullptr);
}

shapetune_status shapetune_nearest_ex(shapetune_dispatcher* dispatcher, const shapetune_view* distances,
                                      const shapetune_view* indices, const shapetune_view* a,
                                      const shapetune_view* b, const shapetune_metric* metric,
                                      CUstream_st* stream, const shapetune_nearest_options* options) {
  return guarded([&] {
    std::array views{view_from(distances, "distances"), view_from(a, "a"), view_from(b, "b"),
                     view_from(indices, "indices")};
    run(dispatcher,
        pairwise_request(views, not_null(metric, "metric")->value, nearest_options_from(options).largest),
        stream);
  });
}

shapetune_status shapetune_pairwise_sum(shapetune_dispatcher* dispatcher, const shapetune_view* out,
                                        const shapetune_view* a, const shapetune_view* b,
                                        const shapetune_view* weights, const shapetune_metric* metric,
                                        const char* f, double scale, const shapetune_view* scale_array,
                                        CUstream_st* stream) {
  return guarded([&] {
    run(dispatcher,
        SumCall::sum(view_from(out, "out"), view_from(a, "a"), view_from(b, "b"),
                     optional_view_from(weights, "weights"), not_null(metric, "metric")->value, f_from(f),
                     scale_from(scale, scale_array))
            .request(),
        stream);
  });
}

shapetune_status shapetune_pairwise_logsumexp(shapetune_dispatcher* dispatcher, const shapetune_view* out,
                                              const shapetune_view* a, const shapetune_view* b,
                                              const shapetune_view* bias, const shapetune_metric* metric,
                                              double scale, const shapetune_view* scale_array,
                                              CUstream_st* stream) {
  return guarded([&] {
    run(dispatcher,
        SumCall::logsumexp(view_from(out, "out"), view_from(a, "a"), view_from(b, "b"),
                           optional_view_from(bias, "bias"), not_null(metric, "metric")->value,
                           scale_from(scale, scale_array))
            .request(),
        stream);
  });
}

shapetune_status shapetune_pairwise_backward(shapetune_dispatcher* dispatcher,
                                             const shapetune_gradients* gradients,
                                             const shapetune_view* grad_out, const shapetune_view* out,
                                             const shapetune_view* a, const shapetune_view* b,
                                             const shapetune_metric* metric, CUstream_st* stream) {
  return guarded([&] {
    run_backward(dispatcher,
                 SumCall::pairwise(optional_view_from(out, "out"), view_from(a, "a"), view_from(b, "b"),
                                   not_null(metric, "metric")->value),
                 gradients, grad_out, stream);
  });
}

shapetune_status shapetune_nearest_backward(shapetune_dispatcher* dispatcher,
                                            const shapetune_gradients* gradients,
                                            const shapetune_view* grad_out, const shapetune_view* indices,
                                            const shapetune_view* a, const shapetune_view* b,
                                            const shapetune_metric* metric, CUstream_st* stream) {
  return guarded([&] {
    run_backward(dispatcher,
                 SumCall::nearest(view_from(indices, "indices"), view_from(a, "a"), view_from(b, "b"),
                                  not_null(metric, "metric")->value),
                 gradients, grad_out, stream);
  });
}

shapetune_status shapetune_pairwise_sum_backward(shapetune_dispatcher* dispatcher,
                                                 const shapetune_gradients* gradients,
                                                 const shapetune_view* grad_out, const shapetune_view* a,
                                                 const shapetune_view* b, const shapetune_view* weights,
                                                 const shapetune_metric* metric, const char* f, double scale,
                                                 const shapetune_view* scale_array, CUstream_st* stream) {
  return guarded([&] {
    run_backward(
        dispatcher,
        SumCall::sum({}, view_from(a, "a"), view_from(b, "b"), optional_view_from(weights, "weights"),
                     not_null(metric, "metric")->value, f_from(f), scale_from(scale, scale_array)),
        gradients, grad_out, stream);
  });
}

shapetune_status shapetune_pairwise_logsumexp_backward(
    shapetune_dispatcher* dispatcher, const shapetune_gradients* gradients, const shapetune_view* grad_out,
    const shapetune_view* out, const shapetune_view* a, const shapetune_view* b, const shapetune_view* bias,
    const shapetune_metric* metric, double scale, const shapetune_view* scale_array, CUstream_st* stream) {
  return guarded([&] {
    run_backward(dispatcher,
                 SumCall::logsumexp(view_from(out, "out"), view_from(a, "a"), view_from(b, "b"),
                                    optional_view_from(bias, "bias"), not_null(metric, "metric")->value,
                                    scale_from(scale, scale_array)),
                 gradients, grad_out, stream);
  });
}

shapetune_status shapetune_copy(shapetune_dispatcher* dispatcher, const shapetune_view* dst,
                                const shapetune_view* src, CUstream_st* stream) {
  return guarded([&] {
    std::array views{view_from(dst, "dst"), view_from(src, "src")};
    run_copy(*not_null(dispatcher, "dispatcher"), views[0], views[1], stream_from(stream));
  });
}

shapetune_status shapetune_kernel_open(shapetune_kernel** kernel, const char* file) {
  return create(kernel, "kernel", [&] { return shapetune::Kernel(not_null(file, "file")); });
}

shapetune_status shapetune_kernel_from_pack(shapetune_kernel** kernel, const void* pack, size_t pack_bytes,
                                            const char* name) {
  return create(kernel, "kernel", [&] {
    return shapetune::Kernel::from_pack({static_cast<const char*>(not_null(pack, "pack")), pack_bytes},
                                        not_null(name, "name"));
  });
}

void shapetune_kernel_destroy(shapetune_kernel* kernel) { delete kernel; }

shapetune_status shapetune_launch(shapetune_dispatcher* dispatcher, const shapetune_kernel* kernel,
                                  const shapetune_view* arguments, size_t count, CUstream_st* stream) {
  return guarded([&] {
    const shapetune::Kernel& opened = not_null(kernel, "kernel")->value;
    run(dispatcher, custom::KernelCall(opened, arguments_from(opened, arguments, count)).request(), stream);
  });
}

shapetune_status shapetune_gemm_strided_batched(shapetune_dispatcher* dispatcher, CUstream_st* stream,
                                                int transa, int transb, int64_t m, int64_t n, int64_t k,
                                                const void* alpha, const void* a, int a_type, int64_t lda,
                                                int64_t stride_a, const void* b, int b_type, int64_t ldb,
                                                int64_t stride_b, const void* beta, void* out, int out_type,
                                                int64_t ldc, int64_t stride_c, int64_t batch,
                                                int compute_type, int algo) {
  const BlasGemm::Matrix first{a, a_type, lda, stride_a, transa}, second{b, b_type, ldb, stride_b, transb};
  return gemm_with(
      algo, dispatcher, stream,
      {m, n, k, batch, first, second, {out, out_type, ldc, stride_c}, alpha, beta, compute_type, false});
}

shapetune_status shapetune_gemm_batched(shapetune_dispatcher* dispatcher, CUstream_st* stream, int transa,
                                        int transb, int64_t m, int64_t n, int64_t k, const void* alpha,
                                        const void* const* a, int a_type, int64_t lda, const void* const* b,
                                        int b_type, int64_t ldb, const void* beta, void* const* out,
                                        int out_type, int64_t ldc, int64_t batch, int compute_type,
                                        int algo) {
  const BlasGemm::Matrix first{a, a_type, lda, 0, transa}, second{b, b_type, ldb, 0, transb};
  return gemm_with(algo, dispatcher, stream,
                   {m, n, k, batch, first, second, {out, out_type, ldc, 0}, alpha, beta, compute_type, true});
}

shapetune_status shapetune_gemm_grouped_batched(
    shapetune_dispatcher* dispatcher, CUstream_st* stream, const int* transa, const int* transb, const int* m,
    const int* n, const int* k, const void* alpha, const void* const* a, int a_type, const int* lda,
    const void* const* b, int b_type, const int* ldb, const void* beta, void* const* out, int out_type,
    const int* ldc, int group_count, const int* group_size, int compute_type, int algo) {
  const bool if_faster = algo == SHAPETUNE_GEMM_IF_FASTER;
  const char* declined = nullptr;
  const shapetune_status status = guarded([&] {
    declined = run_grouped(*not_null(dispatcher, "dispatcher"),
                           {transa, transb, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, out,
                            out_type, ldc, group_count, group_size, compute_type},
                           stream_from(stream), if_faster);
  });
  if (declined != nullptr) return fail(SHAPETUNE_DECLINED, declined);
  return if_faster && status != SHAPETUNE_SUCCESS ? SHAPETUNE_DECLINED : status;
}
