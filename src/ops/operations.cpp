// Names each Operation once.
#include "ops/operations.h"

namespace shapetune::impl {

Operations all_operations() {
  static const std::vector<const Operation*> operations{};
  return operations;
}

}  // namespace shapetune::impl
