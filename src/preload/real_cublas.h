// Finds the cuBLAS that a call would have reached without us.
#pragma once

#include <cublas_v2.h>

#include <atomic>
#include <cstdint>

namespace shapetune::preload {

struct RealCublas {
  void* gemm;
  decltype(&cublasGetStream_v2) get_stream;
  decltype(&cublasGetPointerMode_v2) get_pointer_mode;
  decltype(&cublasGetMathMode) get_math_mode;
};

/// One function that we stand in for. A process may hold two versions of cuBLAS, neither of which can use the
/// other's handles, so the real one depends on who calls. Thread-safe, and takes no lock once it knows a
/// caller.
class EntryPoint {
 public:
  explicit constexpr EntryPoint(const char* name) : name_(name) {}

  const char* name() const { return name_; }
  /// `caller` is an address in the calling code. Null if no cuBLAS is loaded.
  const RealCublas* real_for(const void* caller);

 private:
  struct Known {
    std::uintptr_t begin, end;  // the caller's code
    RealCublas real;
    const Known* next;
  };

  const char* name_;
  std::atomic<const Known*> known_ = nullptr;
};

}  // namespace shapetune::preload
