// The base of Operations that exist to test one layer, and leave out what that layer never asks.
#pragma once

#include "core/operation.h"

namespace shapetune::impl {

class StubOperation : public Operation {
 public:
  std::span<const OperandSpec> signature(std::size_t) const override { return {}; }
  Call canonicalise(std::span<const ConstTensorView>, const Fields&) const override { return {}; }
  std::vector<Operand> operands(const Problem&) const override { return {}; }
  Work work(const Problem&) const override { return {}; }
  Reference reference(const Problem&, Pattern) const override { return {}; }
  Choice general_choice(const Problem&) const override { return {}; }
  double distance(const Problem&, const Problem&) const override { return 0; }

 protected:
  explicit StubOperation(std::string name, std::span<const KeySpec> keys = {},
                         std::vector<const Family*> families = {})
      : Operation(std::move(name), keys, std::move(families)) {}
};

}  // namespace shapetune::impl
