// Loads one of NVIDIA's libraries on first need, so that a program which never needs it never pays for it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace shapetune::impl {

/// Never unloaded: threads and destructors may be inside it when the process ends.
class SharedLibrary {
 public:
  /// `libcublas.so.13` for "cublas", with the major version of the toolkit that built us. Looks on the
  /// loader's path, then in the usual toolkit folders. Throws Error (unsupported).
  explicit SharedLibrary(const std::string& stem);

  template <class Function>
  Function* get(const char* name) const {
    return reinterpret_cast<Function*>(address(name));
  }

  /// Loads a file from this library's own folder, if it is there, so that the loader finds it by name.
  void load_neighbour(const std::string& file) const;

  /// The folders that hold the toolkit's headers: those beside this library, then those of the usual
  /// toolkits.
  std::vector<std::filesystem::path> include_folders() const;

 private:
  /// Empty if the loader does not say.
  std::filesystem::path path() const;
  void* address(const char* name) const;

  std::string file_;
  void* handle_ = nullptr;
};

}  // namespace shapetune::impl

/// A member that points at the function of the same name in `library`, a member declared before it.
// NOLINTBEGIN(bugprone-macro-parentheses): `function` is a name being declared
#define SHAPETUNE_IMPORT(library, function) \
  decltype(&::function) function = (library).get<decltype(::function)>(#function)
// NOLINTEND(bugprone-macro-parentheses)
