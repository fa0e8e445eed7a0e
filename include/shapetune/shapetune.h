/* The C interface, for C99 and for other languages' bindings. docs/c.md has an example.
 *
 * Calls behave as those of the C++ Dispatcher do (dispatcher.h): they run on the current device, in the order
 * of `stream`, and any number of threads may share a handle. A null stream is the legacy default stream,
 * however the caller was compiled; pass cudaStreamPerThread for the other.
 *
 * Zero a struct, then set its `size` to its sizeof: fields are only ever added at the end, and zero is each
 * one's default. */
#ifndef SHAPETUNE_SHAPETUNE_H
#define SHAPETUNE_SHAPETUNE_H

#include <stddef.h>
#include <stdint.h>

#include "shapetune/export.h"

#ifdef __cplusplus
extern "C" {
#endif

struct CUstream_st; /* what a cudaStream_t points at */
typedef struct shapetune_dispatcher shapetune_dispatcher;
typedef struct shapetune_metric shapetune_metric;
typedef struct shapetune_kernel shapetune_kernel;
typedef struct shapetune_mixed_batch shapetune_mixed_batch;

typedef enum shapetune_status {
  SHAPETUNE_SUCCESS = 0,
  SHAPETUNE_INVALID_ARGUMENT = 1, /* The message names which. */
  SHAPETUNE_NO_DEVICE = 2,        /* There is no usable GPU or driver. */
  SHAPETUNE_OUT_OF_MEMORY = 3,
  SHAPETUNE_CUDA_ERROR = 4,
  SHAPETUNE_COMPILE_ERROR = 5, /* NVRTC is missing or refused a kernel. */
  SHAPETUNE_FILE_ERROR = 6,
  SHAPETUNE_UNSUPPORTED = 7, /* Valid, but this GPU, version or setting cannot do it. */
  SHAPETUNE_INTERNAL_ERROR = 8,
  SHAPETUNE_DECLINED = 9 /* See SHAPETUNE_GEMM_IF_FASTER. */
} shapetune_status;

/* Why this thread's latest unsuccessful call did not succeed. Never null; valid until its next call. */
SHAPETUNE_API const char* shapetune_last_error(void);

/* Dispatchers */

enum {
  SHAPETUNE_ON_MISS_COMPILE = 1,
  SHAPETUNE_ON_MISS_BACKGROUND = 2,
  SHAPETUNE_ON_MISS_NEVER = 3,
  SHAPETUNE_ON_MISS_ERROR = 4,
  SHAPETUNE_ON_MISS_ADAPTIVE = 5
};

/* DispatcherOptions, in C. What is left zero is taken from the environment. */
typedef struct shapetune_options {
  size_t size;
  const char* const* databases; /* Ends with a null pointer. */
  const void* pack;             /* Must outlive the dispatcher. */
  size_t pack_bytes;
  const char* cache;
  const char* record;
  void (*log)(void* context, const char* line);
  void* log_context;
  size_t staging_bytes;
  int64_t host_threads;
  int32_t on_miss;
  int32_t isolated;
} shapetune_options;

/* `options` may be null. Touches neither the GPU nor any file. */
SHAPETUNE_API shapetune_status shapetune_create(shapetune_dispatcher** dispatcher,
                                                const shapetune_options* options);
/* Takes null too. */
SHAPETUNE_API void shapetune_destroy(shapetune_dispatcher* dispatcher);

/* As Dispatcher::reload. `database` may be null. */
SHAPETUNE_API shapetune_status shapetune_reload(shapetune_dispatcher* dispatcher, const char* database);

/* Views */

enum {
  SHAPETUNE_F16 = 1,
  SHAPETUNE_BF16 = 2,
  SHAPETUNE_F32 = 3,
  SHAPETUNE_F64 = 4,
  SHAPETUNE_I32 = 5,
  SHAPETUNE_I64 = 6,
  SHAPETUNE_C64 = 7, /* Two f32: the real part, then the imaginary one. */
  SHAPETUNE_C128 = 8
};
/* Any element of this size. It can be copied but not computed with. */
#define SHAPETUNE_OPAQUE(bytes) (-(int32_t)(bytes))

enum {
  SHAPETUNE_MEMORY_UNKNOWN = 0, /* Costs a pointer query at each call. */
  SHAPETUNE_MEMORY_DEVICE = 1,
  SHAPETUNE_MEMORY_PINNED = 2,
  SHAPETUNE_MEMORY_PAGEABLE = 3,
  SHAPETUNE_MEMORY_MANAGED = 4
};

/* Memory that the caller owns. The struct and its two arrays are read during the call and not kept. */
typedef struct shapetune_view {
  size_t size;
  void* data;
  int32_t dtype;
  int32_t rank; /* 0 to 8 */
  const int64_t* extents;
  const int64_t* strides; /* In elements; null for packed row-major. */
  int64_t memory;
} shapetune_view;

/* Metrics */

enum { SHAPETUNE_REDUCE_SUM = 0, SHAPETUNE_REDUCE_MIN = 1, SHAPETUNE_REDUCE_MAX = 2 };

/* As Metric::named, Metric::minkowski and Metric::custom (metric.h). `finish` may be null. */
SHAPETUNE_API shapetune_status shapetune_metric_named(shapetune_metric** metric, const char* name);
SHAPETUNE_API shapetune_status shapetune_metric_minkowski(shapetune_metric** metric, double p);
SHAPETUNE_API shapetune_status shapetune_metric_custom(shapetune_metric** metric, const char* map,
                                                       int reduction, const char* finish);
/* Takes null too. Work that was launched with the metric may still be running. */
SHAPETUNE_API void shapetune_metric_destroy(shapetune_metric* metric);

/* Operations */

enum { SHAPETUNE_PRECISION_FULL = 0, SHAPETUNE_PRECISION_TF32 = 1 };

/* out[..., m, n] = alpha * a[..., m, k] * b[..., k, n] + beta * out */
SHAPETUNE_API shapetune_status shapetune_matmul(shapetune_dispatcher* dispatcher, const shapetune_view* out,
                                                const shapetune_view* a, const shapetune_view* b,
                                                struct CUstream_st* stream, double alpha, double beta,
                                                int precision);

/* ComplexMatmulOptions, in C. */
typedef struct shapetune_matmul_options {
  size_t size;
  const double* alpha; /* The real part and the imaginary one; null for 1. */
  const double* beta;  /* Likewise; null for 0. */
  int32_t conj_a;
  int32_t conj_b;
  int64_t precision;
} shapetune_matmul_options;

/* shapetune_matmul with complex scalars, and with either input conjugated. `options` may be null. */
SHAPETUNE_API shapetune_status shapetune_matmul_ex(shapetune_dispatcher* dispatcher,
                                                   const shapetune_view* out, const shapetune_view* a,
                                                   const shapetune_view* b, struct CUstream_st* stream,
                                                   const shapetune_matmul_options* options);

/* As MixedBatch (mixed_batch.h). `table` holds six numbers for each of `count` products: m, n and k, then the
 * offsets into a, b and out. It is read during the call and not kept. */
SHAPETUNE_API shapetune_status shapetune_mixed_batch_create(shapetune_mixed_batch** batch,
                                                            const int64_t* table, size_t count, int trans_a,
                                                            int trans_b);
/* Takes null too. It waits for work that was launched with the batch. */
SHAPETUNE_API void shapetune_mixed_batch_destroy(shapetune_mixed_batch* batch);

SHAPETUNE_API shapetune_status shapetune_matmul_mixed(shapetune_dispatcher* dispatcher,
                                                      const shapetune_view* out, const shapetune_view* a,
                                                      const shapetune_view* b,
                                                      const shapetune_mixed_batch* batch,
                                                      struct CUstream_st* stream, double alpha, double beta);

/* out[..., i, j] = metric(a[..., i, :], b[..., j, :]) */
SHAPETUNE_API shapetune_status shapetune_pairwise(shapetune_dispatcher* dispatcher, const shapetune_view* out,
                                                  const shapetune_view* a, const shapetune_view* b,
                                                  const shapetune_metric* metric, struct CUstream_st* stream);

/* The smallest values of each row of shapetune_pairwise, ascending, and which rows of `b` gave them. */
SHAPETUNE_API shapetune_status shapetune_nearest(shapetune_dispatcher* dispatcher,
                                                 const shapetune_view* distances,
                                                 const shapetune_view* indices, const shapetune_view* a,
                                                 const shapetune_view* b, const shapetune_metric* metric,
                                                 struct CUstream_st* stream);

/* NearestOptions, in C. */
typedef struct shapetune_nearest_options {
  size_t size;
  int64_t largest;
} shapetune_nearest_options;

/* shapetune_nearest with options, which may be null. */
SHAPETUNE_API shapetune_status shapetune_nearest_ex(shapetune_dispatcher* dispatcher,
                                                    const shapetune_view* distances,
                                                    const shapetune_view* indices, const shapetune_view* a,
                                                    const shapetune_view* b, const shapetune_metric* metric,
                                                    struct CUstream_st* stream,
                                                    const shapetune_nearest_options* options);

/* Fused sums and gradients, as in dispatcher.h.
 *
 * `weights`, `bias` and each wanted gradient may be null, and so may the `out` of
 * shapetune_pairwise_backward. A null `f` is "exp(-x)". The scale is the array `scale_array` if that is not
 * null, and otherwise `scale`. */

SHAPETUNE_API shapetune_status shapetune_pairwise_sum(shapetune_dispatcher* dispatcher,
                                                      const shapetune_view* out, const shapetune_view* a,
                                                      const shapetune_view* b, const shapetune_view* weights,
                                                      const shapetune_metric* metric, const char* f,
                                                      double scale, const shapetune_view* scale_array,
                                                      struct CUstream_st* stream);

SHAPETUNE_API shapetune_status shapetune_pairwise_logsumexp(
    shapetune_dispatcher* dispatcher, const shapetune_view* out, const shapetune_view* a,
    const shapetune_view* b, const shapetune_view* bias, const shapetune_metric* metric, double scale,
    const shapetune_view* scale_array, struct CUstream_st* stream);

typedef struct shapetune_gradients {
  size_t size;
  const shapetune_view* a;
  const shapetune_view* b;
  const shapetune_view* weights; /* Or the bias. */
  const shapetune_view* scale;
} shapetune_gradients;

SHAPETUNE_API shapetune_status shapetune_pairwise_backward(
    shapetune_dispatcher* dispatcher, const shapetune_gradients* gradients, const shapetune_view* grad_out,
    const shapetune_view* out, const shapetune_view* a, const shapetune_view* b,
    const shapetune_metric* metric, struct CUstream_st* stream);

SHAPETUNE_API shapetune_status shapetune_nearest_backward(
    shapetune_dispatcher* dispatcher, const shapetune_gradients* gradients, const shapetune_view* grad_out,
    const shapetune_view* indices, const shapetune_view* a, const shapetune_view* b,
    const shapetune_metric* metric, struct CUstream_st* stream);

SHAPETUNE_API shapetune_status shapetune_pairwise_sum_backward(
    shapetune_dispatcher* dispatcher, const shapetune_gradients* gradients, const shapetune_view* grad_out,
    const shapetune_view* a, const shapetune_view* b, const shapetune_view* weights,
    const shapetune_metric* metric, const char* f, double scale, const shapetune_view* scale_array,
    struct CUstream_st* stream);

SHAPETUNE_API shapetune_status shapetune_pairwise_logsumexp_backward(
    shapetune_dispatcher* dispatcher, const shapetune_gradients* gradients, const shapetune_view* grad_out,
    const shapetune_view* out, const shapetune_view* a, const shapetune_view* b, const shapetune_view* bias,
    const shapetune_metric* metric, double scale, const shapetune_view* scale_array,
    struct CUstream_st* stream);

SHAPETUNE_API shapetune_status shapetune_copy(shapetune_dispatcher* dispatcher, const shapetune_view* dst,
                                              const shapetune_view* src, struct CUstream_st* stream);

/* Kernels of your own */

/* As the constructor of Kernel, and Kernel::from_pack (kernel.h). */
SHAPETUNE_API shapetune_status shapetune_kernel_open(shapetune_kernel** kernel, const char* file);
SHAPETUNE_API shapetune_status shapetune_kernel_from_pack(shapetune_kernel** kernel, const void* pack,
                                                          size_t pack_bytes, const char* name);
/* Takes null too. Work that was launched with the kernel may still be running. */
SHAPETUNE_API void shapetune_kernel_destroy(shapetune_kernel* kernel);

/* `arguments` holds `count` views, in the order of the kernel file. A scalar is a view of rank 0 whose `data`
 * points at the value on the host. SHAPETUNE_I32, _I64, _F32 and _F64 are converted to the scalar's type if
 * that can hold the value; any other type must match it, and SHAPETUNE_OPAQUE stands for those not listed. */
SHAPETUNE_API shapetune_status shapetune_launch(shapetune_dispatcher* dispatcher,
                                                const shapetune_kernel* kernel,
                                                const shapetune_view* arguments, size_t count,
                                                struct CUstream_st* stream);

/* cuBLAS's argument lists
 *
 * These are cublasGemmStridedBatchedEx and cublasGemmBatchedEx with a dispatcher and a stream in the place of
 * the handle. Matrices are column-major, the ints take the values of cuBLAS's enums, and `alpha` and `beta`
 * point at host values of the compute type, which are complex if the matrices are. `algo` is ignored, but for
 * one value: */

/* Run the call only if a kernel of shapetune's is expected to beat cuBLAS. Otherwise, and in the place of any
 * error, return SHAPETUNE_DECLINED, so that the caller can hand it to cuBLAS. As in cuBLAS, it is taken on
 * trust that the GPU can reach the operands. */
enum { SHAPETUNE_GEMM_IF_FASTER = -1000 };

SHAPETUNE_API shapetune_status shapetune_gemm_strided_batched(
    shapetune_dispatcher* dispatcher, struct CUstream_st* stream, int transa, int transb, int64_t m,
    int64_t n, int64_t k, const void* alpha, const void* a, int a_type, int64_t lda, int64_t stride_a,
    const void* b, int b_type, int64_t ldb, int64_t stride_b, const void* beta, void* out, int out_type,
    int64_t ldc, int64_t stride_c, int64_t batch, int compute_type, int algo);

SHAPETUNE_API shapetune_status shapetune_gemm_batched(shapetune_dispatcher* dispatcher,
                                                      struct CUstream_st* stream, int transa, int transb,
                                                      int64_t m, int64_t n, int64_t k, const void* alpha,
                                                      const void* const* a, int a_type, int64_t lda,
                                                      const void* const* b, int b_type, int64_t ldb,
                                                      const void* beta, void* const* out, int out_type,
                                                      int64_t ldc, int64_t batch, int compute_type, int algo);

/* cublasGemmGroupedBatchedEx likewise, for real types, with an `algo` as above. It runs the kernels of
 * shapetune_matmul_mixed, and is neither tuned nor recorded. The arrays `a`, `b` and `out` are on the GPU.
 * The others are on the host with a value for each group, and are read during the call and not kept. */
SHAPETUNE_API shapetune_status shapetune_gemm_grouped_batched(
    shapetune_dispatcher* dispatcher, struct CUstream_st* stream, const int* transa, const int* transb,
    const int* m, const int* n, const int* k, const void* alpha, const void* const* a, int a_type,
    const int* lda, const void* const* b, int b_type, const int* ldb, const void* beta, void* const* out,
    int out_type, const int* ldc, int group_count, const int* group_size, int compute_type, int algo);

#ifdef __cplusplus
}
#endif

#endif
