// Where verification happens: a GPU, or the tests' host runner.
#pragma once

#include <cstddef>
#include <memory>

#include "core/gpu_limits.h"
#include "core/operand.h"
#include "core/recipe.h"

namespace shapetune::impl {

/// Calls take effect in order. Only `read` and `synchronise` wait for them.
class Machine {
 public:
  virtual ~Machine() = default;

  virtual const GpuLimits& gpu() const = 0;

  /// 256-byte aligned, with any contents.
  virtual std::shared_ptr<std::byte> allocate(std::size_t bytes, Memory memory) = 0;
  /// Uses the workspace that `buffers` brings.
  virtual void run(const Recipe& recipe, const Buffers& buffers) = 0;
  /// These take device memory.
  virtual void set(void* device, int byte, std::size_t bytes) = 0;
  virtual void write(void* device, const void* host, std::size_t bytes) = 0;
  virtual void read(void* host, const void* device, std::size_t bytes) = 0;
  virtual void synchronise() = 0;
};

}  // namespace shapetune::impl
