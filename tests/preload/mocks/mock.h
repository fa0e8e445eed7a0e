// Functions that do nothing but print their arguments, standing in for cuBLAS and for libshapetune.
#pragma once

#include <cublas_v2.h>

#include <cstdint>
#include <cstdio>
#include <type_traits>

/// What a handle points at. Callers of the mock fill it in themselves.
struct cublasContext {
  cudaStream_t stream;
  cublasPointerMode_t pointer_mode;
  cublasMath_t math_mode;
};

/// Pointers are printed as numbers, which is all they are here; the first argument is a handle, and is left
/// out.
template <class Handle, class... Arguments>
void print_call(const char* callee, Handle, Arguments... arguments) {
  const auto number = [](auto value) {
    if constexpr (std::is_pointer_v<decltype(value)>) {
      return reinterpret_cast<std::intptr_t>(value);
    } else {
      return static_cast<std::intptr_t>(value);
    }
  };
  std::printf("%s", callee);
  (std::printf(" %ld", number(arguments)), ...);
  std::printf("\n");
}

using AnyFunction = void();

/// Exports `Body<Type>::call` under `name`, so that the signature need not be written out.
// NOLINTBEGIN(bugprone-macro-parentheses): these are declarations
#define MOCK(name, Body, Type)                                                                           \
  extern "C" AnyFunction* resolve_##name() { return reinterpret_cast<AnyFunction*>(&Body<Type>::call); } \
  extern "C" void mock_##name() __asm__(#name) __attribute__((ifunc("resolve_" #name)))
// NOLINTEND(bugprone-macro-parentheses)
