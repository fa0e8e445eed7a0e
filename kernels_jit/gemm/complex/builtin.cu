// The complex products that nvcc builds into the library, so that some need neither a pack nor a compiler.
#include "gemm/complex/kernel.cuh"

namespace shapetune::kernels::gemm_complex {

constexpr Config general_c64{Scalar::f32, 0, 2, 2}, general_c128{Scalar::f64, 0, 2, 2};

ST_KERNEL(gemm_c64, gemm_complex, general_c64, max_threads, 4)
ST_KERNEL(gemm_c128, gemm_complex, general_c128, max_threads, 4)

}  // namespace shapetune::kernels::gemm_complex
