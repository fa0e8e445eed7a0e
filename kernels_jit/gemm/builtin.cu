// The products that nvcc builds into the library.
#include "gemm/general.cuh"
#include "gemm/parts.cuh"

namespace shapetune::kernels::gemm_general {

constexpr Config elements_f32{Scalar::f32, 0}, elements_f64{Scalar::f64, 0};
constexpr Config tiles_f32{Scalar::f32, 1}, tiles_f64{Scalar::f64, 1};

ST_KERNEL(gemm_elements_f32, gemm_general, elements_f32, threads, 1)
ST_KERNEL(gemm_elements_f64, gemm_general, elements_f64, threads, 1)
ST_KERNEL(gemm_tiles_f32, gemm_general, tiles_f32, threads, 2)
ST_KERNEL(gemm_tiles_f64, gemm_general, tiles_f64, threads, 2)

}  // namespace shapetune::kernels::gemm_general

namespace shapetune::kernels::gemm_parts {

constexpr Config parts_f32{Scalar::f32}, parts_f64{Scalar::f64};

ST_KERNEL(gemm_parts_f32, gemm_parts, parts_f32, threads, 1)
ST_KERNEL(gemm_parts_f64, gemm_parts, parts_f64, threads, 1)

}  // namespace shapetune::kernels::gemm_parts
