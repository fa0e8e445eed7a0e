// The C interface's structs and constants as their C++ twins. Each throws Error, naming the argument.
#pragma once

#include "shapetune/dispatcher.h"
#include "shapetune/shapetune.h"

namespace shapetune::impl {

[[noreturn]] void refuse_null(const char* name);

template <class T>
T* not_null(T* pointer, const char* name) {
  if (pointer == nullptr) refuse_null(name);
  return pointer;
}

ConstTensorView view_from(const shapetune_view* view, const char* name);
std::vector<KernelArgument> arguments_from(const shapetune::Kernel& kernel, const shapetune_view* views,
                                           std::size_t count);
/// The defaults for a null pointer.
DispatcherOptions options_from(const shapetune_options* options);
Precision precision_from(int precision);
Reduction reduction_from(int reduction);

}  // namespace shapetune::impl
