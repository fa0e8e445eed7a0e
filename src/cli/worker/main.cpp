// shapetune-worker: the process in which the tuner compiles and runs candidates.
#include "ops/registry.h"
#include "tune/worker/backend.h"

int main(int argc, char** argv) {
  using namespace shapetune::impl;
  return tuning::serve_tuner(argc, argv, registry(), *tuning::cuda_backend());
}
