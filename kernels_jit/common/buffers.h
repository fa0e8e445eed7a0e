// The first argument of every kernel: all that changes from one launch of a Plan to the next.
#pragma once

namespace shapetune::kernels {

struct Buffers {
  void* out;
  const void* a;
  const void* b;
  void* indices;
  void* workspace;
  double alpha;
  double beta;
};

}  // namespace shapetune::kernels
