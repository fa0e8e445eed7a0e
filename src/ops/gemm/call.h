// From the views of a matmul call to its Problem.
#pragma once

#include "core/problem.h"
#include "shapetune/options.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl::gemm {

/// out[..., m, n] = a[..., m, k] * b[..., k, n], with the leading dimensions of a and b broadcast to those of
/// out. Of alpha and beta, only whether each is zero counts. Throws Error, naming the argument.
Call canonical_call(const ConstTensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                    const MatmulOptions& options);

}  // namespace shapetune::impl::gemm
