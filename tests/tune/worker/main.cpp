// The tuner's worker with the toy Operation added: on fake GPUs if FAKE_GPUS names any, otherwise real ones.
#include "core/files.h"
#include "support/toy_operation.h"
#include "tune/worker/fake_backend.h"

int main(int argc, char** argv) {
  using namespace shapetune::impl;
  using namespace shapetune::impl::tuning;
  const auto fake_gpus = environment("FAKE_GPUS");
  return serve_tuner(argc, argv, test_operations(), *(fake_gpus ? fake_backend(*fake_gpus) : cuda_backend()));
}
