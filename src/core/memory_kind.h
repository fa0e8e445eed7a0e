// Which side of the bus a kind of memory is on.
#pragma once

#include "shapetune/tensor_view.h"

namespace shapetune::impl {

constexpr bool on_host(Memory memory) { return memory == Memory::pageable || memory == Memory::pinned; }

}  // namespace shapetune::impl
