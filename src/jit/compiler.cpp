// Drives NVRTC, loaded on first need.
#include "jit/compiler.h"

#include <fmt/core.h>
#include <nvrtc.h>

#include <array>
#include <csignal>
#include <mutex>
#include <vector>

#include "core/take_until.h"
#include "cuda/shared_library.h"
#include "jit/sources.h"
#include "shapetune/error.h"

namespace shapetune::impl {
namespace {

constexpr std::string_view names_mark = "\nlowered names:\n";

struct Nvrtc {
  SharedLibrary library{"nvrtc"};
  SHAPETUNE_IMPORT(library, nvrtcVersion);
  SHAPETUNE_IMPORT(library, nvrtcGetErrorString);
  SHAPETUNE_IMPORT(library, nvrtcCreateProgram);
  SHAPETUNE_IMPORT(library, nvrtcDestroyProgram);
  SHAPETUNE_IMPORT(library, nvrtcCompileProgram);
  SHAPETUNE_IMPORT(library, nvrtcGetProgramLogSize);
  SHAPETUNE_IMPORT(library, nvrtcGetProgramLog);
  SHAPETUNE_IMPORT(library, nvrtcGetCUBINSize);
  SHAPETUNE_IMPORT(library, nvrtcGetCUBIN);
  SHAPETUNE_IMPORT(library, nvrtcAddNameExpression);
  SHAPETUNE_IMPORT(library, nvrtcGetLoweredName);

  // NVRTC asks the loader for its built-ins by name, which fails for a copy off the loader's path, as pip's
  // is.
  Nvrtc() {
    library.load_neighbour(fmt::format("libnvrtc-builtins.so.{}.{}", version() / 100, version() % 100));
  }

  void check(nvrtcResult status) const {
    if (status != NVRTC_SUCCESS) throw Error(ErrorCode::compile, nvrtcGetErrorString(status));
  }

  /// 1300 for 13.0.
  int version() const {
    int major = 0, minor = 0;
    check(nvrtcVersion(&major, &minor));
    return major * 100 + minor;
  }
};

const Nvrtc& nvrtc() {
  try {
    static const auto* const loaded = new Nvrtc;
    return *loaded;
  } catch (const Error& error) {
    throw Error(ErrorCode::compile, error.what());
  }
}

class Program {
 public:
  explicit Program(const KernelSource& kernel) : kernel_(kernel) {
    std::vector<std::string> names;
    std::vector<const char*> name_pointers, contents;
    names.reserve(kernel_files().size());
    for (const EmbeddedFile& file : kernel_files()) {
      name_pointers.push_back(names.emplace_back(file.name).c_str());
      contents.push_back(file.content.data());
    }
    if (kernel.user_code) {
      for (const auto& [name, content] : kernel.user_code->headers) {
        name_pointers.push_back(name.c_str());
        contents.push_back(content.c_str());
      }
    }
    api_.check(api_.nvrtcCreateProgram(&program_, translation_unit(kernel).c_str(), "kernel.cu",
                                       static_cast<int>(contents.size()), contents.data(),
                                       name_pointers.data()));
  }
  ~Program() { api_.nvrtcDestroyProgram(&program_); }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  nvrtcResult compile(const std::string& target) {
    // The last two keep NVRTC from changing the process's stack limit and from initialising the driver.
    std::vector<std::string> options{target, "-std=c++20", "-default-device", "--ptxas-options=-v",
                                     "--modify-stack-limit=false"};
    if (api_.version() >= 1209) options.emplace_back("--no-cache");
    if (kernel_.user_code) {
      options.insert(options.end(), kernel_.user_code->options.begin(), kernel_.user_code->options.end());
      for (const std::filesystem::path& folder : api_.library.include_folders())
        options.push_back("--include-path=" + folder.string());
    } else {
      options.emplace_back("--minimal");
    }
    for (const std::string& symbol : kernel_.symbols)
      api_.check(api_.nvrtcAddNameExpression(program_, symbol.c_str()));
    std::vector<const char*> pointers(options.size());
    std::ranges::transform(options, pointers.begin(), &std::string::c_str);
    return api_.nvrtcCompileProgram(program_, static_cast<int>(pointers.size()), pointers.data());
  }

  std::string log() const {
    std::string text = fetch(api_.nvrtcGetProgramLogSize, api_.nvrtcGetProgramLog);
    text.erase(text.find_last_not_of(std::string_view("\n\0", 2)) + 1);
    return text;
  }

  /// The lowered names follow the ELF image, each ending in a line feed.
  std::string cubin() const {
    std::string bytes = fetch(api_.nvrtcGetCUBINSize, api_.nvrtcGetCUBIN);
    if (!kernel_.symbols.empty()) bytes += names_mark;
    for (const std::string& symbol : kernel_.symbols) {
      const char* name = nullptr;
      api_.check(api_.nvrtcGetLoweredName(program_, symbol.c_str(), &name));
      bytes += fmt::format("{}\n", name);
    }
    return bytes;
  }

 private:
  template <class GetSize, class Get>
  std::string fetch(GetSize get_size, Get get) const {
    std::size_t size = 0;
    api_.check(get_size(program_, &size));
    std::string bytes(size, '\0');
    api_.check(get(program_, bytes.data()));
    return bytes;
  }

  const KernelSource& kernel_;
  const Nvrtc& api_ = nvrtc();
  nvrtcProgram program_ = nullptr;
};

/// A process's first compile takes over SIGINT and SIGTERM and hands them back with other flags.
void first_compile(const std::string& target) {
  constexpr std::array signals{SIGINT, SIGTERM};
  std::array<struct sigaction, signals.size()> saved{};
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], nullptr, &saved[i]);
  const KernelSource empty{.text = "__global__ void empty() {}"};
  Program(empty).compile(target);
  for (std::size_t i = 0; i < signals.size(); ++i) sigaction(signals[i], &saved[i], nullptr);
}

/// Follows the ELF image, where no loader looks.
std::string signature() { return " by NVRTC " + nvrtc_version(); }

}  // namespace

Compiled compile(const KernelSource& kernel, int arch) {
  const std::string target = fmt::format("-arch=sm_{}{}", arch, kernel.arch_specific ? "a" : "");
  if (kernel.user_code && !kernel.user_code->why_missing.empty())
    throw Error(ErrorCode::compile, kernel.user_code->why_missing);
  Program program(kernel);
  static std::once_flag once;
  std::call_once(once, first_compile, target);

  const nvrtcResult status = program.compile(target);
  if (status != NVRTC_SUCCESS) {
    throw Error(ErrorCode::compile, fmt::format("{} does not compile for sm_{} ({}):\n{}", kernel.name, arch,
                                                nvrtc().nvrtcGetErrorString(status), program.log()));
  }
  return {program.cubin() + signature(), program.log()};
}

std::vector<std::string> lowered_names(const KernelSource& kernel, std::string_view cubin) {
  std::vector<std::string> names;
  const std::size_t mark = kernel.symbols.empty() ? cubin.npos : cubin.rfind(names_mark);
  if (mark == cubin.npos) return names;
  cubin.remove_prefix(mark + names_mark.size());
  while (names.size() < kernel.symbols.size()) names.emplace_back(take_until(cubin, '\n'));
  return names;
}

bool is_from_this_nvrtc(std::string_view cubin) { return cubin.ends_with(signature()); }

std::string nvrtc_version() {
  const int version = nvrtc().version();
  return fmt::format("{}.{}", version / 100, version % 100);
}

}  // namespace shapetune::impl
