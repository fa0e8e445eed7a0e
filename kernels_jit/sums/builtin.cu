// The kernels of the sums and gradients that are compiled into the library.
#include "sums/chain.cuh"
#include "sums/join.cuh"
#include "sums/neighbours.cuh"
#include "sums/points.cuh"
#include "sums/tiled.cuh"

namespace shapetune::kernels {

constexpr sums::Variant any_f32{Scalar::f32}, any_f64{Scalar::f64};

ST_KERNEL(sums_tiled_f32, sums_tiled, sums_tiled::Config{any_f32}, sums_tiled::threads, 1)
ST_KERNEL(sums_tiled_f64, sums_tiled, sums_tiled::Config{any_f64}, sums_tiled::threads, 1)
ST_KERNEL(sums_points_f32, sums_points, sums_points::Config{any_f32}, sums_points::threads, 1)
ST_KERNEL(sums_points_f64, sums_points, sums_points::Config{any_f64}, sums_points::threads, 1)
ST_KERNEL(sums_neighbours_f32, sums_neighbours, sums_neighbours::Config{any_f32}, sums_neighbours::threads, 1)
ST_KERNEL(sums_neighbours_f64, sums_neighbours, sums_neighbours::Config{any_f64}, sums_neighbours::threads, 1)
ST_KERNEL(sums_join_f32, sums_join, sums_join::Config{Scalar::f32}, sums_join::threads, 1)
ST_KERNEL(sums_join_f64, sums_join, sums_join::Config{Scalar::f64}, sums_join::threads, 1)
ST_KERNEL(sums_chain_f32, sums_chain, sums_chain::Config{Scalar::f32}, sums_chain::threads, 1)
ST_KERNEL(sums_chain_f64, sums_chain, sums_chain::Config{Scalar::f64}, sums_chain::threads, 1)

}  // namespace shapetune::kernels
