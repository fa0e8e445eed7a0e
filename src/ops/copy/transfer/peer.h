// Copies with an operand on another GPU than the current one.
#pragma once

#include <cstddef>
#include <functional>

#include "cuda/device.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl::copy {

/// Whether the current device can use memory of the device `owner` as its own. Turns on peer access if the
/// two have it.
bool reach_peer(const void* pointer, int owner);

/// A copy whose operands the current device can reach.
using LocalCopy =
    std::function<void(const ConstTensorView& dst, const ConstTensorView& src, cudaStream_t stream)>;

/// Goes through host memory, `max_bytes` at a time, each leg on the device that owns its operand. It waits
/// for `stream` first, and has finished when it returns.
void relay(const ConstTensorView& dst, const ConstTensorView& src, std::size_t max_bytes, cudaStream_t stream,
           const LocalCopy& local_copy);

}  // namespace shapetune::impl::copy
