// A call of matmul_mixed as a Request.
#pragma once

#include "api/request.h"
#include "shapetune/mixed_batch.h"

namespace shapetune::impl {

/// It borrows the batch, and its Request borrows it.
class MixedCall {
 public:
  /// Throws Error, naming the row of the table, for an array that is too short.
  MixedCall(const ConstTensorView& out, const ConstTensorView& a, const ConstTensorView& b,
            const MixedBatch& batch, double alpha, double beta);

  Request request();

  /// In the current context, to which the first call copies it.
  static ConstTensorView schedule_of(const MixedBatch& batch);

 private:
  std::array<ConstTensorView, 4> views_;
  const MixedBatch& batch_;
  Scalars scalars_;
};

}  // namespace shapetune::impl
