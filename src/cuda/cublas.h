// cuBLAS and cuBLASLt, loaded on first need, and their handles as states of a context's Resources.
#pragma once

#include <cublasLt.h>

#include <memory>
#include <mutex>
#include <string>

#include "cuda/handles.h"
#include "cuda/shared_library.h"

namespace shapetune::impl {

class Resources;

struct Cublas {
  // The header overloads these two, so their types are spelled out.
  using GemmStrided = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                     const void*, const void*, cudaDataType, int, long long, const void*,
                                     cudaDataType, int, long long, const void*, void*, cudaDataType, int,
                                     long long, int, cublasComputeType_t, cublasGemmAlgo_t);
  using GemmBatched = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                     const void*, const void* const*, cudaDataType, int, const void* const*,
                                     cudaDataType, int, const void*, void* const*, cudaDataType, int, int,
                                     cublasComputeType_t, cublasGemmAlgo_t);

  SharedLibrary library{"cublas"};
  GemmStrided* gemm_strided = library.get<GemmStrided>("cublasGemmStridedBatchedEx");
  GemmBatched* gemm_batched = library.get<GemmBatched>("cublasGemmBatchedEx");
  SHAPETUNE_IMPORT(library, cublasCreate_v2);
  SHAPETUNE_IMPORT(library, cublasDestroy_v2);
  SHAPETUNE_IMPORT(library, cublasSetMathMode);
  SHAPETUNE_IMPORT(library, cublasSetStream_v2);
  SHAPETUNE_IMPORT(library, cublasSetWorkspace_v2);
};

struct CublasLt {
  SharedLibrary library{"cublasLt"};
  SHAPETUNE_IMPORT(library, cublasLtCreate);
  SHAPETUNE_IMPORT(library, cublasLtDestroy);
  SHAPETUNE_IMPORT(library, cublasLtGetStatusName);
  SHAPETUNE_IMPORT(library, cublasLtGetVersion);
  SHAPETUNE_IMPORT(library, cublasLtMatmul);
  SHAPETUNE_IMPORT(library, cublasLtMatmulAlgoCapGetAttribute);
  SHAPETUNE_IMPORT(library, cublasLtMatmulAlgoCheck);
  SHAPETUNE_IMPORT(library, cublasLtMatmulAlgoConfigGetAttribute);
  SHAPETUNE_IMPORT(library, cublasLtMatmulAlgoConfigSetAttribute);
  SHAPETUNE_IMPORT(library, cublasLtMatmulAlgoGetHeuristic);
  SHAPETUNE_IMPORT(library, cublasLtMatmulAlgoInit);
  SHAPETUNE_IMPORT(library, cublasLtMatmulDescCreate);
  SHAPETUNE_IMPORT(library, cublasLtMatmulDescDestroy);
  SHAPETUNE_IMPORT(library, cublasLtMatmulDescSetAttribute);
  SHAPETUNE_IMPORT(library, cublasLtMatmulPreferenceCreate);
  SHAPETUNE_IMPORT(library, cublasLtMatmulPreferenceDestroy);
  SHAPETUNE_IMPORT(library, cublasLtMatmulPreferenceSetAttribute);
  SHAPETUNE_IMPORT(library, cublasLtMatrixLayoutCreate);
  SHAPETUNE_IMPORT(library, cublasLtMatrixLayoutDestroy);
  SHAPETUNE_IMPORT(library, cublasLtMatrixLayoutSetAttribute);
};

/// These throw Error (unsupported) if the library cannot be loaded.
const Cublas& cublas();
const CublasLt& cublas_lt();
/// `13.1.0`. Needs no GPU.
std::string cublas_version();

/// Throws an Error that names the call.
void check(cublasStatus_t status, const char* call);

/// One handle serves every stream in turn: a second would cost as much device memory again.
class CublasHandle {
 public:
  /// Safe during a capture.
  explicit CublasHandle(Resources&);

  struct Lease {
    std::unique_lock<std::mutex> lock;
    RelaxedCapture relaxed;  // a first call loads its kernel
    cublasHandle_t handle;
  };
  /// With a workspace of the caller's, cuBLAS allocates nothing and gives the same bits on every stream.
  Lease lease(cudaStream_t stream, void* workspace, std::size_t workspace_bytes);

 private:
  std::mutex mutex_;
  std::shared_ptr<cublasContext> handle_;
};

/// Holds no stream or workspace, so threads share it freely.
class CublasLtHandle {
 public:
  explicit CublasLtHandle(Resources&);
  cublasLtHandle_t get() const { return handle_.get(); }

 private:
  std::shared_ptr<cublasLtContext> handle_;
};

}  // namespace shapetune::impl
