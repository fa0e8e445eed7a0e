// The checks, waits and holds around a call.
#include "python/site.h"

#include <algorithm>

#include "cuda/device.h"

namespace shapetune::python {

const Dispatcher& dispatcher() {
  static const Dispatcher shared;
  return shared;
}

void wait_for(cudaStream_t stream) {
  if (impl::capture_id(stream)) {
    throw Error(ErrorCode::unsupported,
                "a call that is being captured takes only the arrays of one framework, PyTorch or CuPy");
  }
  impl::check(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
}

void check_address(const Operand& operand) {
  if (operand.follows_stream || operand.device == host) return;
  if (std::ranges::count(operand.view.extents(), 0) > 0) return;
  const impl::DeviceScope scope(operand.device);
  if (operand.view.data() == nullptr || impl::locate(operand.view).memory == Memory::pageable) {
    throw Error(ErrorCode::invalid_argument,
                std::string(operand.name.c_str()) + " is said to be on a GPU, but its address is not");
  }
}

void hold(const Operand& operand, cudaStream_t stream) {
  struct Held {
    impl::OwnedEvent done;
    nb::object owner;
  };
  // The GIL guards it. It is never destroyed, since that would be after the interpreter.
  static auto& held = *new std::vector<Held>;

  if (impl::capture_id(stream)) return;  // whoever replays a graph keeps its operands
  const impl::RelaxedCapture relaxed;
  const auto finished = std::partition(held.begin(), held.end(), [](const Held& x) {
    return impl::is_alive(x.done) && cudaEventQuery(x.done.get()) == cudaErrorNotReady;
  });
  // Freeing an owner can run any Python code, so that comes last.
  const std::vector<Held> released(std::make_move_iterator(finished), std::make_move_iterator(held.end()));
  held.erase(finished, held.end());
  held.push_back({impl::make_event(cudaEventDisableTiming), operand.owner});
  impl::check(cudaEventRecord(held.back().done.get(), stream), "cudaEventRecord");
}

bool may_be_in_use(const Operand& operand) {
  return operand.device != host ||
         (operand.view.data() != nullptr && impl::locate(operand.view).memory != Memory::pageable);
}

Site::Site(std::span<const Operand* const> operands) {
  for (const Operand* operand : operands) {
    device_ = shared_gpu(*operands.front(), *operand);
    waits_ |= !operand->follows_stream;
  }
  for (const Operand* operand : operands) check_address(*operand);
}

}  // namespace shapetune::python
