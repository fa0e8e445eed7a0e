// Loads each plug-in privately, as Python does its modules, and then lets each make its calls.
#include <dlfcn.h>

#include <cstdio>
#include <vector>

int main(int argc, char** argv) {
  std::vector<void*> plug_ins;
  for (int i = 1; i < argc; ++i) {
    if (plug_ins.emplace_back(dlopen(argv[i], RTLD_NOW | RTLD_LOCAL)) != nullptr) continue;
    std::fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  for (void* plug_in : plug_ins) reinterpret_cast<void (*)()>(dlsym(plug_in, "make_calls"))();
}
