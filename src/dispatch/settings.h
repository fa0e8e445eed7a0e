// A dispatcher's options with the environment and the defaults filled in.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cuda/resources.h"
#include "shapetune/dispatcher.h"

namespace shapetune::impl {

using Log = std::function<void(const std::string& line)>;

struct Settings {
  std::vector<std::string_view> packs;
  std::vector<std::filesystem::path> databases;
  bool databases_were_named = false;  // so one that is missing deserves a warning
  std::optional<std::filesystem::path> cache;
  std::optional<std::filesystem::path> record;
  OnMiss on_miss = OnMiss::adaptive;
  Log log;  // never empty, thread-safe, and never throws
  ResourceOptions resources;
};

/// The absolute path: the program may change its working folder before the file is read.
std::filesystem::path anchored(const std::string& path);

/// Throws Error (invalid_argument) for a value that is none of those allowed.
Settings settings_of(const DispatcherOptions& options);

}  // namespace shapetune::impl
