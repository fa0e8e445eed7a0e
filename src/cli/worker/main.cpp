// shapetune-worker: the process in which the tuner compiles and runs candidates.
#include "ops/operations.h"
#include "tune/worker.h"

int main(int argc, char** argv) {
  using namespace shapetune::impl;
  return serve_tuner(argc, argv, all_operations(), *cuda_backend());
}
