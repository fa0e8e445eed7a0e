// The fused sums and the backward calls as Requests.
#pragma once

#include "api/request.h"
#include "ops/sums/operation.h"
#include "shapetune/sums.h"

namespace shapetune::impl {

/// The arguments of a forward call. It borrows the metric and `f`, and its Request borrows it.
class SumCall {
 public:
  static SumCall sum(const OptionalView& out, const ConstTensorView& a, const ConstTensorView& b,
                     const OptionalView& weights, const Metric& metric, std::string_view f,
                     const Scale& scale);
  static SumCall logsumexp(const ConstTensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                           const OptionalView& bias, const Metric& metric, const Scale& scale);
  /// These two are only for `backward`.
  static SumCall pairwise(const OptionalView& out, const ConstTensorView& a, const ConstTensorView& b,
                          const Metric& metric);
  static SumCall nearest(const ConstTensorView& indices, const ConstTensorView& a, const ConstTensorView& b,
                         const Metric& metric);

  Request request();
  Request backward(const Gradients& gradients, const ConstTensorView& grad_out);

  /// For a run of a plan. Throws Error for an array that the plan was made without.
  static Pointers pointers_for(const Request& planned, void* out, const void* a, const void* b,
                               const void* weights, const void* scale);

 private:
  SumCall(sums::Form form, const OptionalView& out, const ConstTensorView& a, const ConstTensorView& b,
          const Metric& metric, const OptionalView& weights = {}, const Scale& scale = {});

  sums::Form form_;
  std::array<ConstTensorView, sums::operand_count> views_;
  const Metric* metric_;
  std::optional<std::string_view> f_;
  double scale_;
};

}  // namespace shapetune::impl
