// The one exception type that shapetune throws.
#pragma once

#include <stdexcept>
#include <string>

#include "shapetune/export.h"
#include "shapetune/standard_library.h"

namespace shapetune {

enum class ErrorCode {
  invalid_argument,  ///< The caller's views, options or config are wrong; the message names which.
  no_device,         ///< There is no usable GPU or driver.
  out_of_memory,     ///< Device or pinned memory ran out.
  cuda,              ///< A CUDA or cuBLAS call failed.
  compile,           ///< NVRTC is missing or refused a kernel.
  file,              ///< A file could not be read or written, or is damaged.
  unsupported,       ///< Valid, but this GPU, library or setting cannot do it.
};

class SHAPETUNE_API Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  ErrorCode code() const noexcept { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace shapetune
