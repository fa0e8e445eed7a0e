// The pairwise kernels that are compiled into the library.
#include "pairwise/general.cuh"
#include "pairwise/mend_dot.cuh"
#include "pairwise/summarise.cuh"

namespace shapetune::kernels {

constexpr pairwise_general::Config general_f32{Scalar::f32}, general_f64{Scalar::f64};
ST_KERNEL(pairwise_general_f32, pairwise_general, general_f32, pairwise_general::threads, 1)
ST_KERNEL(pairwise_general_f64, pairwise_general, general_f64, pairwise_general::threads, 1)

constexpr pairwise_summarise::Config summarise_f16{Scalar::f16}, summarise_bf16{Scalar::bf16};
constexpr pairwise_summarise::Config summarise_f32{Scalar::f32}, summarise_f64{Scalar::f64};
ST_KERNEL(pairwise_summarise_f16, pairwise_summarise, summarise_f16, pairwise_summarise::max_threads, 1)
ST_KERNEL(pairwise_summarise_bf16, pairwise_summarise, summarise_bf16, pairwise_summarise::max_threads, 1)
ST_KERNEL(pairwise_summarise_f32, pairwise_summarise, summarise_f32, pairwise_summarise::max_threads, 1)
ST_KERNEL(pairwise_summarise_f64, pairwise_summarise, summarise_f64, pairwise_summarise::max_threads, 1)

constexpr pairwise_mend_dot::Config mend_bf16{Scalar::bf16}, mend_f32{Scalar::f32}, mend_f64{Scalar::f64};
ST_KERNEL(pairwise_mend_dot_bf16, pairwise_mend_dot, mend_bf16, pairwise_mend_dot::threads, 4)
ST_KERNEL(pairwise_mend_dot_f32, pairwise_mend_dot, mend_f32, pairwise_mend_dot::threads, 4)
ST_KERNEL(pairwise_mend_dot_f64, pairwise_mend_dot, mend_f64, pairwise_mend_dot::threads, 4)

}  // namespace shapetune::kernels
