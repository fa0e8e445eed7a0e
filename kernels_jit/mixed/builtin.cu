// The kernels of a mixed batch. They take every size at run time, so the library holds all of them.
#include "mixed/warps.cuh"

namespace shapetune::kernels {

ST_KERNEL(mixed_f32, mixed, mixed::Config{Scalar::f32}, mixed::threads, 5)
ST_KERNEL(mixed_f64, mixed, mixed::Config{Scalar::f64}, mixed::threads, 4)

}  // namespace shapetune::kernels
