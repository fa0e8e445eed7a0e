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
OptionalView optional_view_from(const shapetune_view* view, const char* name);
Gradients gradients_from(const shapetune_gradients* gradients);
NearestOptions nearest_options_from(const shapetune_nearest_options* options);
Scale scale_from(double number, const shapetune_view* array);
inline std::string_view f_from(const char* f) { return f != nullptr ? f : "exp(-x)"; }
std::vector<KernelArgument> arguments_from(const shapetune::Kernel& kernel, const shapetune_view* views,
                                           std::size_t count);
/// The defaults for a null pointer.
DispatcherOptions options_from(const shapetune_options* options);
ComplexMatmulOptions matmul_options_from(const shapetune_matmul_options* options);
Precision precision_from(std::int64_t precision);
Reduction reduction_from(int reduction);

}  // namespace shapetune::impl
