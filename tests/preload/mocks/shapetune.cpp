// A libshapetune whose products print themselves. MOCK_ANSWER is `take`, `decline` or `call_cublas`.
#include "shapetune/shapetune.h"

#include <dlfcn.h>

#include <cstdlib>
#include <string_view>

#include "preload/mocks/mock.h"

namespace {

template <class Function>
struct Product;

template <class... Arguments>
struct Product<shapetune_status(Arguments...)> {
  static shapetune_status call(Arguments... arguments) {
    print_call("shapetune", arguments...);
    const std::string_view answer = std::getenv("MOCK_ANSWER");
    if (answer == "call_cublas") {
      cublasContext context{};
      reinterpret_cast<decltype(&cublasSgemmBatched)>(dlsym(RTLD_DEFAULT, "cublasSgemmBatched"))(
          &context, CUBLAS_OP_N, CUBLAS_OP_N, 0, 0, 0, nullptr, nullptr, 0, nullptr, 0, nullptr, nullptr, 0,
          0);
    }
    return answer == "decline" ? SHAPETUNE_DECLINED : SHAPETUNE_SUCCESS;
  }
};

}  // namespace

MOCK(shapetune_gemm_strided_batched, Product, decltype(shapetune_gemm_strided_batched));
MOCK(shapetune_gemm_batched, Product, decltype(shapetune_gemm_batched));
MOCK(shapetune_gemm_grouped_batched, Product, decltype(shapetune_gemm_grouped_batched));

const char* shapetune_last_error() { return "the mock declines"; }

shapetune_status shapetune_create(shapetune_dispatcher** dispatcher, const shapetune_options*) {
  static int anything;
  *dispatcher = reinterpret_cast<shapetune_dispatcher*>(&anything);
  return SHAPETUNE_SUCCESS;
}
