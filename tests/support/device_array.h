// Values in the current context's device memory.
#pragma once

#include <vector>

#include "cuda/handles.h"

namespace shapetune::impl {

template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(const std::vector<T>& values)
      : size_(values.size()), memory_(allocate_device(size_ * sizeof(T))) {
    check(cudaMemcpy(data(), values.data(), size_ * sizeof(T), cudaMemcpyDefault), "cudaMemcpy");
  }

  T* data() const { return reinterpret_cast<T*>(memory_.get()); }

  std::vector<T> read() const {
    std::vector<T> values(size_);
    check(cudaMemcpy(values.data(), data(), size_ * sizeof(T), cudaMemcpyDefault), "cudaMemcpy");
    return values;
  }

 private:
  std::size_t size_;
  DeviceMemory memory_;
};

}  // namespace shapetune::impl
