// Loads cuBLAS and cuBLASLt, and sets their handles up to keep the caller's precision.
#include "cuda/cublas.h"

#include <fmt/core.h>

#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

template <class Handle>
std::shared_ptr<Handle> create(cublasStatus_t (*make)(Handle**), cublasStatus_t (*destroy)(Handle*),
                               const char* call) {
  const Context& context = Context::current().watch();
  const RelaxedCapture relaxed;
  Handle* handle = nullptr;
  check(make(&handle), call);
  return {handle, [destroy, &context](Handle* made) { context.release([&] { destroy(made); }); }};
}

}  // namespace

const Cublas& cublas() {
  cublas_lt();  // cuBLAS needs it, and the loader alone may not find it
  static const auto* const functions = new Cublas;
  return *functions;
}

const CublasLt& cublas_lt() {
  static const auto* const functions = new CublasLt;
  return *functions;
}

std::string cublas_version() {
  const std::size_t version = cublas_lt().cublasLtGetVersion();
  return fmt::format("{}.{}.{}", version / 10000, version / 100 % 100, version % 100);
}

void check(cublasStatus_t status, const char* call) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  ErrorCode code = ErrorCode::cuda;
  if (status == CUBLAS_STATUS_NOT_SUPPORTED) code = ErrorCode::unsupported;
  if (status == CUBLAS_STATUS_ALLOC_FAILED) code = ErrorCode::out_of_memory;
  throw Error(code, fmt::format("{} failed: {}", call, cublas_lt().cublasLtGetStatusName(status)));
}

CublasHandle::CublasHandle(Resources&)
    : handle_(create(cublas().cublasCreate_v2, cublas().cublasDestroy_v2, "cublasCreate")) {
  // Otherwise a split of k may add its parts in f16.
  check(cublas().cublasSetMathMode(handle_.get(), CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
        "cublasSetMathMode");
}

CublasHandle::Lease CublasHandle::lease(cudaStream_t stream, void* workspace, std::size_t workspace_bytes) {
  std::unique_lock lock(mutex_);
  // In this order, since setting the stream discards the workspace.
  check(cublas().cublasSetStream_v2(handle_.get(), stream), "cublasSetStream");
  check(cublas().cublasSetWorkspace_v2(handle_.get(), workspace, workspace_bytes), "cublasSetWorkspace");
  return {std::move(lock), {}, handle_.get()};
}

CublasLtHandle::CublasLtHandle(Resources&)
    : handle_(create(cublas_lt().cublasLtCreate, cublas_lt().cublasLtDestroy, "cublasLtCreate")) {}

}  // namespace shapetune::impl
