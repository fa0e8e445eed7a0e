// A Choice made ready to launch.
#pragma once

#include <cstddef>

#include "common/buffers.h"

struct CUstream_st;

namespace shapetune::impl {

class Resources;

/// Never changes, so threads may share it. Run it through `launch` (cuda/resources.h), which supplies the
/// workspace. The tuner and the dispatcher both do, so what was timed is what runs.
class Plan {
 public:
  virtual ~Plan() = default;
  virtual std::size_t workspace_bytes() const = 0;
  virtual void run(const kernels::Buffers& buffers, CUstream_st* stream, Resources& resources) const = 0;
};

}  // namespace shapetune::impl
