// Calls of the copy engines, and the rule that pageable memory cannot be captured.
#pragma once

#include <cstddef>
#include <cstdint>

#include "cuda/check.h"

namespace shapetune::impl::copy {

inline void transfer(void* dst, const void* src, std::int64_t bytes, cudaStream_t stream) {
  check(cudaMemcpyAsync(dst, src, static_cast<std::size_t>(bytes), cudaMemcpyDefault, stream),
        "cudaMemcpyAsync");
}

/// Throws Error if the stream is being captured, and leaves the capture valid.
void refuse_capture(cudaStream_t stream);

}  // namespace shapetune::impl::copy
