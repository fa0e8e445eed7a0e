// RTLD_NEXT alone would miss a cuBLAS that came with a plug-in or a Python module, which is loaded privately.
#include "preload/real_cublas.h"

#include <dlfcn.h>
#include <link.h>

#include <cstdlib>
#include <cstring>
#include <new>

namespace shapetune::preload {
namespace {

struct Neighbourhood {
  std::uintptr_t begin, end;  // the segment that holds the caller; at first, its address alone
  const char* caller_file = nullptr;
  const char* any_cublas = nullptr;
};

int look_at_module(dl_phdr_info* module, std::size_t, void* data) {
  auto& found = *static_cast<Neighbourhood*>(data);
  for (int i = 0; i < module->dlpi_phnum; ++i) {
    const auto& segment = module->dlpi_phdr[i];
    const std::uintptr_t begin = module->dlpi_addr + segment.p_vaddr, end = begin + segment.p_memsz;
    if (segment.p_type == PT_LOAD && begin <= found.begin && found.end <= end) {
      found = {begin, end, module->dlpi_name, found.any_cublas};
    }
  }
  if (found.any_cublas == nullptr && std::strstr(module->dlpi_name, "libcublas.so") != nullptr) {
    found.any_cublas = module->dlpi_name;
  }
  return 0;
}

bool is_ours(void* function) {
  Dl_info theirs{}, ours{};
  return dladdr(function, &theirs) != 0 && dladdr(reinterpret_cast<void*>(&is_ours), &ours) != 0 &&
         theirs.dli_fbase == ours.dli_fbase;
}

bool import_from(void* scope, const char* name, RealCublas& real) {
  const auto import = [&]<class Function>(Function*& function, const char* symbol) {
    function = reinterpret_cast<Function*>(dlsym(scope, symbol));
    return function != nullptr;
  };
  return import(real.gemm, name) && !is_ours(real.gemm) && import(real.get_stream, "cublasGetStream_v2") &&
         import(real.get_pointer_mode, "cublasGetPointerMode_v2") &&
         import(real.get_math_mode, "cublasGetMathMode");
}

/// From a loaded library or those that it needs. It is never closed, so that the addresses stay good.
bool import_through(const char* file, const char* name, RealCublas& real) {
  void* library = file == nullptr || *file == '\0' ? nullptr : dlopen(file, RTLD_LAZY | RTLD_NOLOAD);
  return library != nullptr && import_from(library, name, real);
}

}  // namespace

const RealCublas* EntryPoint::real_for(const void* caller) {
  const auto address = reinterpret_cast<std::uintptr_t>(caller);
  for (const Known* known = known_.load(std::memory_order_acquire); known != nullptr; known = known->next) {
    if (known->begin <= address && address < known->end) return &known->real;
  }

  Neighbourhood found{address, address + 1};
  dl_iterate_phdr(look_at_module, &found);
  RealCublas real{};
  if (!import_through(found.caller_file, name_, real) && !import_from(RTLD_NEXT, name_, real) &&
      !import_through(found.any_cublas, name_, real)) {
    return nullptr;
  }
  void* memory = std::malloc(sizeof(Known));
  if (memory == nullptr) return nullptr;
  auto* known = new (memory) Known{found.begin, found.end, real, known_.load()};
  while (!known_.compare_exchange_weak(known->next, known)) {
  }
  return &known->real;
}

}  // namespace shapetune::preload
