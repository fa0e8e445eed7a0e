// A CUDA kernel of your own, as its kernel file describes it. docs/own-kernels.md has the file's keys.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "shapetune/export.h"
#include "shapetune/tensor_view.h"

namespace shapetune {

namespace impl::custom {
class KernelOperation;
class KernelCall;
}  // namespace impl::custom

/// Immutable and cheap to copy. Any number of threads and dispatchers may share it.
class SHAPETUNE_API Kernel {
 public:
  /// Reads the kernel file and its source now; later edits do not reach this Kernel. It compiles nothing and
  /// needs no GPU. The source may be missing if the dispatcher has a pack with this kernel. Throws Error
  /// (invalid_argument) with the file, the line and the cause.
  explicit Kernel(const std::string& file);

  /// The kernel of this name in a pack, for a program that ships with no files. Give the dispatcher the same
  /// pack. Throws Error if the pack is damaged or lacks the kernel.
  static Kernel from_pack(std::string_view pack, std::string_view name);

 private:
  friend class impl::custom::KernelCall;
  explicit Kernel(const impl::custom::KernelOperation& operation) : operation_(&operation) {}

  const impl::custom::KernelOperation* operation_;
};

/// One argument of `Dispatcher::launch`. It copies a scalar, and refers to an array.
class KernelArgument {
 public:
  /// An array. Its type, extents and strides are checked against the kernel file.
  KernelArgument(const TensorView& view) : form_(Form::view), is_writable_(true), view_(view) {}
  KernelArgument(const ConstTensorView& view) : form_(Form::view), view_(view) {}
  template <class T>
  KernelArgument(T* data, const Dims& extents)
      : form_(Form::view), is_writable_(!std::is_const_v<T>), view_(data, extents) {}

  /// An array that is trusted to have the extents that the other arguments imply.
  template <class T>
  KernelArgument(T* data)
      : form_(Form::pointer),
        is_writable_(!std::is_const_v<T>),
        view_(data, dtype_of<std::conditional_t<std::is_void_v<T>, unsigned char, T>>(), {}) {}

  /// A number, which is converted to the argument's type if that can hold it; or a struct, a `__half` or a
  /// complex number, which is passed as it is.
  template <class T, std::enable_if_t<std::is_trivially_copyable_v<T>, int> = 0>
  KernelArgument(const T& value) : KernelArgument(scalar(value)) {}

  /// A scalar of this type at this address on the host, which is passed as it is.
  static KernelArgument bytes(const void* value, DType dtype) { return {Form::bytes, value, dtype}; }

 private:
  friend class impl::custom::KernelCall;
  enum class Form : std::uint32_t { view, pointer, signed_integer, unsigned_integer, real, bytes };

  KernelArgument(Form form, const void* value, DType dtype)
      : form_(form), view_(nullptr, dtype, {}), value_(static_cast<const char*>(value), dtype.bytes) {}

  template <class T>
  static KernelArgument scalar(const T& value) {
    if constexpr (std::is_enum_v<T>) {
      return scalar(static_cast<std::underlying_type_t<T>>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
      const auto wide = static_cast<double>(value);
      return {Form::real, &wide, f64};
    } else if constexpr (std::is_integral_v<T>) {
      const std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t> wide = +value;
      return {std::is_signed_v<T> ? Form::signed_integer : Form::unsigned_integer, &wide, i64};
    } else {
      return bytes(&value, dtype_of<T>());
    }
  }

  Form form_;
  bool is_writable_ = false;
  ConstTensorView view_;  // of a scalar, only the type counts
  std::string value_;
};

}  // namespace shapetune
