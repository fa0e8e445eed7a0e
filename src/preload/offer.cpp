// Folds the state of the caller's handle into the arguments; libshapetune judges the rest.
#include "preload/offer.h"

#include <dlfcn.h>
#include <pthread.h>
#include <strings.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "shapetune/shapetune.h"

namespace shapetune::preload {
namespace {

struct Library {
  decltype(&shapetune_create) create;
  decltype(&shapetune_last_error) last_error;
  decltype(&shapetune_gemm_strided_batched) gemm_strided_batched;
  decltype(&shapetune_gemm_batched) gemm_batched;
  decltype(&shapetune_gemm_grouped_batched) gemm_grouped_batched;
  shapetune_dispatcher* dispatcher;  // never destroyed: calls may come until the process is gone
  bool logs;
  bool forbids_tf32;
};

Library library;
pthread_once_t loaded = PTHREAD_ONCE_INIT;

bool is_on(const char* value) {
  if (value == nullptr) return false;
  for (const char* off : {"", "0", "false", "off", "no"}) {
    if (strcasecmp(value, off) == 0) return false;
  }
  return true;
}

void load() {
  const char* tf32_override = std::getenv("NVIDIA_TF32_OVERRIDE");
  library.forbids_tf32 = tf32_override != nullptr && std::strcmp(tf32_override, "0") == 0;
  library.logs = is_on(std::getenv("SHAPETUNE_LOG"));

  void* handle = dlopen(SHAPETUNE_SONAME, RTLD_NOW | RTLD_LOCAL);
  const auto import = [&]<class Function>(Function*& function, const char* name) {
    function = reinterpret_cast<Function*>(dlsym(handle, name));
    return function != nullptr;
  };
  const char* failure = nullptr;
  if (handle == nullptr || !import(library.create, "shapetune_create") ||
      !import(library.last_error, "shapetune_last_error") ||
      !import(library.gemm_strided_batched, "shapetune_gemm_strided_batched") ||
      !import(library.gemm_batched, "shapetune_gemm_batched") ||
      !import(library.gemm_grouped_batched, "shapetune_gemm_grouped_batched")) {
    failure = dlerror();
  } else if (library.create(&library.dispatcher, nullptr) != SHAPETUNE_SUCCESS) {
    failure = library.last_error();
  }
  if (failure != nullptr && library.logs)
    std::fprintf(stderr, "shapetune: every call is passed on: %s\n", failure);
}

/// Remembers lines by their hash, in a table so small that one may now and then be printed again.
void log_once(const char* function, const char* reason) {
  static std::array<std::atomic<std::uint64_t>, 8191> printed;
  const std::uint64_t hash =
      XXH3_64bits_withSeed(reason, std::strlen(reason), reinterpret_cast<std::uintptr_t>(function));
  for (std::uint64_t probe = 0; probe < 4; ++probe) {
    std::uint64_t there = 0;
    if (printed[(hash + probe) % printed.size()].compare_exchange_strong(there, hash)) break;
    if (there == hash) return;
  }
  std::fprintf(stderr, "shapetune: passed on %s: %s\n", function, reason);
}

template <class AnyGemm>
cublasComputeType_t compute_type_in(int math_mode, const AnyGemm& gemm) {
  const cublasComputeType_t given = gemm.compute_type;
  const bool may_round = given == CUBLAS_COMPUTE_32F_FAST_TF32 || given == CUBLAS_COMPUTE_32F_FAST_16F ||
                         given == CUBLAS_COMPUTE_32F_FAST_16BF ||
                         (given == CUBLAS_COMPUTE_32F && math_mode == CUBLAS_TF32_TENSOR_OP_MATH);
  if (gemm.a.type != CUDA_R_32F || !may_round) return given;
  return library.forbids_tf32 ? CUBLAS_COMPUTE_32F : CUBLAS_COMPUTE_32F_FAST_TF32;
}

shapetune_status launch(const Gemm& g, cudaStream_t stream, cublasComputeType_t compute_type) {
  if (g.is_strided) {
    return library.gemm_strided_batched(library.dispatcher, stream, g.transa, g.transb, g.m, g.n, g.k,
                                        g.alpha, g.a.data, g.a.type, g.a.ld, g.a.stride, g.b.data, g.b.type,
                                        g.b.ld, g.b.stride, g.beta, const_cast<void*>(g.c.data), g.c.type,
                                        g.c.ld, g.c.stride, g.batch, compute_type, SHAPETUNE_GEMM_IF_FASTER);
  }
  return library.gemm_batched(library.dispatcher, stream, g.transa, g.transb, g.m, g.n, g.k, g.alpha,
                              static_cast<const void* const*>(g.a.data), g.a.type, g.a.ld,
                              static_cast<const void* const*>(g.b.data), g.b.type, g.b.ld, g.beta,
                              static_cast<void* const*>(g.c.data), g.c.type, g.c.ld, g.batch, compute_type,
                              SHAPETUNE_GEMM_IF_FASTER);
}

shapetune_status launch(const GroupedGemm& g, cudaStream_t stream, cublasComputeType_t compute_type) {
  static_assert(sizeof(cublasOperation_t) == sizeof(int));
  return library.gemm_grouped_batched(library.dispatcher, stream, reinterpret_cast<const int*>(g.transa),
                                      reinterpret_cast<const int*>(g.transb), g.m, g.n, g.k, g.alpha,
                                      static_cast<const void* const*>(g.a.pointers), g.a.type, g.a.ld,
                                      static_cast<const void* const*>(g.b.pointers), g.b.type, g.b.ld, g.beta,
                                      static_cast<void* const*>(g.c.pointers), g.c.type, g.c.ld,
                                      g.group_count, g.group_size, compute_type, SHAPETUNE_GEMM_IF_FASTER);
}

/// Null if it was launched.
template <class AnyGemm>
const char* launch_or_say_why(const AnyGemm& gemm, const RealCublas& cublas) {
  cudaStream_t stream = nullptr;
  cublasPointerMode_t pointer_mode{};
  cublasMath_t math_flags{};
  if (gemm.handle == nullptr || cublas.get_stream(gemm.handle, &stream) != CUBLAS_STATUS_SUCCESS ||
      cublas.get_pointer_mode(gemm.handle, &pointer_mode) != CUBLAS_STATUS_SUCCESS ||
      cublas.get_math_mode(gemm.handle, &math_flags) != CUBLAS_STATUS_SUCCESS) {
    return "the handle is not valid";
  }
  if (pointer_mode != CUBLAS_POINTER_MODE_HOST) return "the pointer mode puts alpha and beta on the device";
  // No kernel of ours reduces in less than f32.
  const int math_mode = math_flags & ~CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
  if (math_mode != CUBLAS_DEFAULT_MATH && math_mode != CUBLAS_TF32_TENSOR_OP_MATH) {
    return "the math mode is neither the default nor TF32";
  }
  if (gemm.algo != CUBLAS_GEMM_DEFAULT && gemm.algo != CUBLAS_GEMM_DEFAULT_TENSOR_OP) {
    return "it asks for a particular algorithm";
  }
  return launch(gemm, stream, compute_type_in(math_mode, gemm)) == SHAPETUNE_SUCCESS ? nullptr
                                                                                     : library.last_error();
}

template <class AnyGemm>
bool offer_any(const AnyGemm& gemm, const char* function, const RealCublas& cublas) {
  pthread_once(&loaded, load);
  if (library.dispatcher == nullptr) return false;
  const char* reason = launch_or_say_why(gemm, cublas);
  if (reason != nullptr && library.logs) log_once(function, reason);
  return reason == nullptr;
}

}  // namespace

bool offer(const Gemm& gemm, const char* function, const RealCublas& cublas) {
  return offer_any(gemm, function, cublas);
}

bool offer(const GroupedGemm& gemm, const char* function, const RealCublas& cublas) {
  return offer_any(gemm, function, cublas);
}

}  // namespace shapetune::preload
