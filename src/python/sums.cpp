// Hands the named Operands of each fused sum and backward call to the dispatcher.
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <vector>

#include "python/operations.h"
#include "python/site.h"

namespace shapetune::python {
namespace {

/// Takes what it needs from a dictionary of Operands, so that it can be read without the GIL.
class Arrays {
 public:
  Arrays(const nb::dict& named, double factor) : factor_(factor) {
    for (const auto [name, operand] : named) {
      names_.push_back(nb::cast<std::string_view>(name));
      operands_.push_back(&nb::cast<const Operand&>(operand));
    }
  }

  std::span<const Operand* const> all() const { return operands_; }

  std::optional<TensorView> find(std::string_view name) const {
    const auto found = std::ranges::find(names_, name);
    if (found == names_.end()) return std::nullopt;
    return on_gpu(*operands_[found - names_.begin()]);
  }

  TensorView operator[](std::string_view name) const {
    if (const std::optional<TensorView> view = find(name)) return *view;
    throw Error(ErrorCode::invalid_argument, std::string(name) + " is missing");
  }

  Scale scale() const {
    const std::optional<TensorView> array = find("scale");
    return array ? Scale(*array) : Scale(factor_);
  }

  Gradients gradients(std::string_view of_weights = "grad_weights") const {
    return {find("grad_a"), find("grad_b"), find(of_weights), find("grad_scale")};
  }

 private:
  std::vector<std::string_view> names_;
  std::vector<const Operand*> operands_;
  double factor_;
};

template <class Call>
void define(nb::module_& module, const char* name, Call call) {
  module.def(name, [call](const nb::dict& named, const Metric& metric, std::string_view f, double factor,
                          std::uintptr_t address) {
    const Arrays arrays(named, factor);
    Site(arrays.all()).run(address, [&](Stream stream) { call(arrays, metric, f, stream); });
  });
}

}  // namespace

void bind_sums(nb::module_& module) {
  using Text = std::string_view;
  define(module, "pairwise_sum", [](const Arrays& x, const Metric& metric, Text f, Stream stream) {
    dispatcher().pairwise_sum(x["out"], x["a"], x["b"], x.find("weights"), metric, f, x.scale(), stream);
  });
  define(module, "pairwise_logsumexp", [](const Arrays& x, const Metric& metric, Text, Stream stream) {
    dispatcher().pairwise_logsumexp(x["out"], x["a"], x["b"], x.find("bias"), metric, x.scale(), stream);
  });
  define(module, "pairwise_backward", [](const Arrays& x, const Metric& metric, Text, Stream stream) {
    dispatcher().pairwise_backward(x.gradients(), x["grad_out"], x.find("out"), x["a"], x["b"], metric,
                                   stream);
  });
  define(module, "nearest_backward", [](const Arrays& x, const Metric& metric, Text, Stream stream) {
    dispatcher().nearest_backward(x.gradients(), x["grad_out"], x["indices"], x["a"], x["b"], metric, stream);
  });
  define(module, "pairwise_sum_backward", [](const Arrays& x, const Metric& metric, Text f, Stream stream) {
    dispatcher().pairwise_sum_backward(x.gradients(), x["grad_out"], x["a"], x["b"], x.find("weights"),
                                       metric, f, x.scale(), stream);
  });
  define(module, "pairwise_logsumexp_backward",
         [](const Arrays& x, const Metric& metric, Text, Stream stream) {
           dispatcher().pairwise_logsumexp_backward(x.gradients("grad_bias"), x["grad_out"], x["out"], x["a"],
                                                    x["b"], x.find("bias"), metric, x.scale(), stream);
         });
}

}  // namespace shapetune::python
