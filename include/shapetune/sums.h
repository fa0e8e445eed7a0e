// The arguments of the fused sums and of the gradients. docs/training.md describes the calls.
#pragma once

#include <optional>

#include "shapetune/tensor_view.h"

namespace shapetune {

/// `std::nullopt` leaves the argument out.
using OptionalView = std::optional<ConstTensorView>;

/// A number, or an array that the GPU reads: of rank 0, or with a value for each batch entry.
class Scale {
 public:
  Scale(double number = 1) : number_(number) {}
  template <class Void>
  Scale(const BasicTensorView<Void>& array) : array_(array) {}

  /// 1 if there is an array.
  double number() const { return number_; }
  const OptionalView& array() const { return array_; }

 private:
  double number_ = 1;
  OptionalView array_;
};

/// Where a backward call writes. Those that are left out are not computed. Each has its input's extents, but
/// with all the batch dimensions of `grad_out`: the caller sums over those along which an input was
/// broadcast.
struct Gradients {
  std::optional<TensorView> a{};
  std::optional<TensorView> b{};
  std::optional<TensorView> weights{};  ///< Or the bias.
  std::optional<TensorView> scale{};
};

}  // namespace shapetune
