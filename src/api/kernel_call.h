// A launch of a user's kernel as a Request.
#pragma once

#include <memory_resource>

#include "api/request.h"
#include "ops/custom/call.h"
#include "ops/custom/operation.h"
#include "shapetune/kernel.h"

namespace shapetune::impl::custom {

/// Holds what its Request borrows. It lives on the caller's stack, and allocates nothing.
class KernelCall {
 public:
  static const KernelOperation& operation_of(const shapetune::Kernel& kernel) { return *kernel.operation_; }

  /// Throws Error (invalid_argument) unless the kernel takes so many arguments.
  static void check_count(const KernelFile& file, std::size_t count);

  /// Throws Error (invalid_argument), naming the argument. Arrays are checked when the Request is prepared.
  KernelCall(const shapetune::Kernel& kernel, std::span<const KernelArgument> arguments);

  Request request();

 private:
  void take_array(const ArgumentSpec& array, const KernelArgument& given);
  void take_scalar(const ArgumentSpec& scalar, const KernelArgument& given);
  /// Gives each array that came as a bare pointer the extents that the other arguments imply.
  void complete_pointers(std::span<const KernelArgument> arguments);

  const KernelOperation& operation_;
  KnownSizes sizes_{};
  alignas(16) std::array<char, max_block_bytes> scalars_;
  alignas(ConstTensorView) std::array<char, kernels::max_operands * sizeof(ConstTensorView)> storage_;
  std::pmr::monotonic_buffer_resource memory_{storage_.data(), storage_.size()};
  std::pmr::vector<ConstTensorView> views_{&memory_};
};

}  // namespace shapetune::impl::custom
