// The kernels of a mixed batch that every GPU can run. Those for the tensor cores are in the pack.
#include "mixed/groups.cuh"
#include "mixed/table.cuh"

namespace shapetune::kernels::mixed {

constexpr Config fma_f32{Scalar::f32, 0}, fma_f64{Scalar::f64, 0};

ST_KERNEL(mixed_f32, mixed, fma_f32, max_threads, 5)
ST_KERNEL(mixed_f64, mixed, fma_f64, max_threads, 4)
ST_KERNEL(mixed_groups_f32, mixed_groups, fma_f32, max_threads, 5)
ST_KERNEL(mixed_groups_f64, mixed_groups, fma_f64, max_threads, 4)

}  // namespace shapetune::kernels::mixed
