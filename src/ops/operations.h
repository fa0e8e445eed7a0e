// The list of Operations that the tuner, the store and the dispatcher are handed.
#pragma once

#include "core/operation.h"

namespace shapetune::impl {

Operations all_operations();

}  // namespace shapetune::impl
