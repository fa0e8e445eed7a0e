// From a Problem's operands back to views, and from its fields back to attributes.
#include "api/replay.h"

namespace shapetune::impl {

void Replay::operator()(const Buffers& buffers, cudaStream_t stream) {
  if (!call_ || !std::ranges::equal(buffers.scalars.values, call_->request.scalars.values)) {
    std::vector<ConstTensorView> views;
    for (const Operand& operand : problem_.operation().operands(problem_))
      views.push_back(operand.view_at(buffers[static_cast<int>(views.size())]));
    call_ = std::make_shared<HeldCall>(
        engine_, Request{&problem_.operation(), views, [this] { return problem_.config_fields(); },
                         hash64(problem_.key()), buffers.scalars});
  }
  call_->run(std::to_array(buffers.operands), stream, nullptr);
}

}  // namespace shapetune::impl
