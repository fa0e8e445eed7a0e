// Runs a call without the GIL, and sees that no operand is used or freed before its work is done.
#pragma once

#include <span>

#include "cuda/handles.h"
#include "python/operand.h"
#include "shapetune/dispatcher.h"

namespace shapetune::python {

/// The one that all calls from Python share.
const Dispatcher& dispatcher();

/// Python's frameworks give a stream as an integer.
inline Stream stream_at(std::uintptr_t address) { return reinterpret_cast<CUstream_st*>(address); }

void wait_for(cudaStream_t stream);

/// DLPack passes on any address that its producer has, even the bare offset of a tensor with no memory. A
/// kernel that read it would end the CUDA context, and only a later call would say so.
void check_address(const Operand& operand);

/// Keeps an operand until the stream has passed this point, and lets go of earlier ones whose streams have.
/// PyTorch's allocator of pinned memory would otherwise hand it out again at once.
void hold(const Operand& operand, cudaStream_t stream);

/// CUDA and the dispatcher are done with pageable memory when they return.
bool may_be_in_use(const Operand& operand);

inline TensorView on_gpu(const Operand& operand) { return operand.view.in(Memory::device); }

/// Where a call on GPU operands runs, and whether it must wait because some operand's framework would not.
class Site {
 public:
  explicit Site(std::span<const Operand* const> operands);
  Site(std::initializer_list<const Operand*> operands) : Site(std::span(operands)) {}

  int device() const { return device_; }

  template <class Work>
  void run(std::uintptr_t address, const Work& work) const {
    const Stream stream = stream_at(address);
    const nb::gil_scoped_release unlocked;
    const impl::DeviceScope scope(device_);
    work(stream);
    if (waits_) wait_for(stream.handle());
  }

 private:
  int device_ = 0;
  bool waits_ = false;
};

}  // namespace shapetune::python
