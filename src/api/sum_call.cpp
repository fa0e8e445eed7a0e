// Puts each argument in its slot.
#include "api/sum_call.h"

#include "core/hash.h"

namespace shapetune::impl {

using sums::Form;

SumCall::SumCall(Form form, const OptionalView& out, const ConstTensorView& a, const ConstTensorView& b,
                 const Metric& metric, const OptionalView& weights, const Scale& scale)
    : form_(form),
      views_([&, none = sums::absent_view()] {
        return std::array{out.value_or(none),
                          a,
                          b,
                          none,
                          weights.value_or(none),
                          scale.array().value_or(none),
                          none,
                          none,
                          none,
                          none,
                          none};
      }()),
      metric_(&metric),
      scale_(scale.number()) {}

SumCall SumCall::sum(const OptionalView& out, const ConstTensorView& a, const ConstTensorView& b,
                     const OptionalView& weights, const Metric& metric, std::string_view f,
                     const Scale& scale) {
  SumCall call(Form::sum, out, a, b, metric, weights, scale);
  call.f_ = f;
  return call;
}

SumCall SumCall::logsumexp(const ConstTensorView& out, const ConstTensorView& a, const ConstTensorView& b,
                           const OptionalView& bias, const Metric& metric, const Scale& scale) {
  return {Form::logsumexp, out, a, b, metric, bias, scale};
}

SumCall SumCall::pairwise(const OptionalView& out, const ConstTensorView& a, const ConstTensorView& b,
                          const Metric& metric) {
  return {Form::pairwise_backward, out, a, b, metric};
}

SumCall SumCall::nearest(const ConstTensorView& indices, const ConstTensorView& a, const ConstTensorView& b,
                         const Metric& metric) {
  SumCall call(Form::nearest_backward, {}, a, b, metric);
  call.views_[sums::slot_indices] = indices;
  return call;
}

Request SumCall::request() {
  using pairwise::Definition;
  const auto attributes = [this] {
    Fields fields = pairwise::attributes_of(Definition::of(*metric_));
    if (f_) fields.set("f", std::string(*f_));
    return fields;
  };
  return {&sums::operation(form_),
          views_,
          attributes,
          Definition::id_of(*metric_) + (f_ ? hash64(*f_) : 0),
          {scale_}};
}

Request SumCall::backward(const Gradients& gradients, const ConstTensorView& grad_out) {
  if (!is_backward(form_)) form_ = form_ == Form::sum ? Form::sum_backward : Form::logsumexp_backward;
  views_[sums::slot_grad_out] = grad_out;
  int slot = sums::slot_grad_a;
  for (const auto* gradient : {&gradients.a, &gradients.b, &gradients.weights, &gradients.scale}) {
    if (*gradient) {
      views_.at(slot) = **gradient;
      if (sums::use_of(form_, slot) == sums::Use::none)
        request().refuse(slot, "is wanted, but only the fused sums have one");
    }
    ++slot;
  }
  return request();
}

Pointers SumCall::pointers_for(const Request& planned, void* out, const void* a, const void* b,
                               const void* weights, const void* scale) {
  const Pointers pointers{out,     const_cast<void*>(a),       const_cast<void*>(b),
                          nullptr, const_cast<void*>(weights), const_cast<void*>(scale)};
  for (const int slot : {sums::slot_weights, sums::slot_scale}) {
    if (pointers.at(slot) != nullptr && sums::is_absent(planned.views[slot]))
      planned.refuse(slot, "is given, but the plan was made without that array");
  }
  return pointers;
}

}  // namespace shapetune::impl
