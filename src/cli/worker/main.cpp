// shapetune-worker: the process in which the tuner compiles and runs candidates.
#include "ops/operations.h"
#include "tune/worker/backend.h"

int main(int argc, char** argv) {
  using namespace shapetune::impl;
  return tuning::serve_tuner(argc, argv, all_operations(), *tuning::cuda_backend());
}
