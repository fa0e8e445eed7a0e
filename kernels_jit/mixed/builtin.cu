// The kernels of a mixed batch. They take every size at run time, so the library holds all of them.
#include "mixed/groups.cuh"
#include "mixed/table.cuh"

namespace shapetune::kernels::mixed {

constexpr Config fma_f32{Scalar::f32, 0}, fma_f64{Scalar::f64, 0};
// No GPU without f64 tensor cores is given these.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
constexpr Config mma_f32{Scalar::f32, 1}, mma_f64{Scalar::f64, 1};
ST_KERNEL(mixed_mma_f32, mixed, mma_f32, max_threads, 4)
ST_KERNEL(mixed_mma_f64, mixed, mma_f64, max_threads, 4)
ST_KERNEL(grouped_mma_f32, mixed_groups, mma_f32, max_threads, 4)
ST_KERNEL(grouped_mma_f64, mixed_groups, mma_f64, max_threads, 4)
#endif
ST_KERNEL(mixed_f32, mixed, fma_f32, max_threads, 5)
ST_KERNEL(mixed_f64, mixed, fma_f64, max_threads, 4)
ST_KERNEL(grouped_f32, mixed_groups, fma_f32, max_threads, 5)
ST_KERNEL(grouped_f64, mixed_groups, fma_f64, max_threads, 4)

}  // namespace shapetune::kernels::mixed
