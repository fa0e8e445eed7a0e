// The products that nvcc builds into the library.
#include "gemm/general.cuh"
#include "gemm/split_k.cuh"

namespace shapetune::kernels::gemm_general {

constexpr Config elements_f32{Scalar::f32, 0}, elements_f64{Scalar::f64, 0};
constexpr Config tiles_f32{Scalar::f32, 1}, tiles_f64{Scalar::f64, 1};

ST_KERNEL(gemm_elements_f32, gemm_general, elements_f32, threads, 1)
ST_KERNEL(gemm_elements_f64, gemm_general, elements_f64, threads, 1)
ST_KERNEL(gemm_tiles_f32, gemm_general, tiles_f32, threads, 2)
ST_KERNEL(gemm_tiles_f64, gemm_general, tiles_f64, threads, 2)

}  // namespace shapetune::kernels::gemm_general

namespace shapetune::kernels::gemm_split_k {

constexpr Config sum_f32{Scalar::f32}, sum_f64{Scalar::f64};

ST_KERNEL(gemm_split_k_f32, gemm_split_k, sum_f32, threads, 1)
ST_KERNEL(gemm_split_k_f64, gemm_split_k, sum_f64, threads, 1)

}  // namespace shapetune::kernels::gemm_split_k
