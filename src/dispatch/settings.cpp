// Reads the SHAPETUNE_ variables.
#include "dispatch/settings.h"

#include <algorithm>
#include <cstdio>
#include <mutex>

#include "core/files.h"
#include "store/scalar_text.h"

namespace shapetune::impl {
namespace {

OnMiss parse_on_miss(const std::string& text) {
  const std::string word = lower_case(text);
  if (word == "adaptive") return OnMiss::adaptive;
  if (word == "compile") return OnMiss::compile;
  if (word == "background") return OnMiss::background;
  if (word == "never") return OnMiss::never;
  if (word == "error") return OnMiss::error;
  throw Error(
      ErrorCode::invalid_argument,
      "SHAPETUNE_ON_MISS must be adaptive, compile, background, never or error, not \"" + text + "\"");
}

bool is_on(const std::string& text) {
  const std::string word = lower_case(text);
  return !word.empty() && word != "0" && word != "false" && word != "off" && word != "no";
}

Log guarded(Log log) {
  if (!log) return [](const std::string&) {};
  return [log = std::move(log), mutex = std::make_shared<std::mutex>()](const std::string& line) {
    const std::lock_guard lock(*mutex);
    try {
      log(line);
    } catch (const std::exception&) {
      return;  // a line that cannot be logged is no reason to fail a call
    }
  };
}

}  // namespace

std::filesystem::path anchored(const std::string& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(path, error);
  return error ? std::filesystem::path(path) : absolute;
}

Settings settings_of(const DispatcherOptions& options) {
  const auto given = [&](const std::string& option, const char* variable) {
    return !option.empty() || options.isolated ? option : environment(variable).value_or("");
  };
  if (options.host_threads < 0) throw Error(ErrorCode::invalid_argument, "host_threads must be 0 or more");
  Settings settings{.packs = options.packs, .resources = {options.host_threads, options.staging_bytes}};

  for (const std::string& path : options.databases) settings.databases.push_back(anchored(path));
  const std::string list = options.databases.empty() ? given("", "SHAPETUNE_DB") : "";
  for (std::size_t begin = 0, end = 0; begin < list.size(); begin = end + 1) {
    end = std::min(list.find(':', begin), list.size());
    if (end > begin) settings.databases.push_back(anchored(list.substr(begin, end - begin)));
  }
  settings.databases_were_named = !settings.databases.empty();
  if (!settings.databases_were_named && !options.isolated) {
    if (const auto folder = user_database_folder()) settings.databases.push_back(*folder);
  }

  if (const std::string cache = given(options.cache, "SHAPETUNE_CACHE"); !cache.empty()) {
    settings.cache = anchored(cache);
  } else if (!options.isolated) {
    settings.cache = user_cache_folder();
  }
  if (const std::string record = given(options.record, "SHAPETUNE_RECORD"); !record.empty()) {
    settings.record = anchored(record);
  }

  const std::string on_miss = given("", "SHAPETUNE_ON_MISS");
  settings.on_miss = options.on_miss   ? *options.on_miss
                     : on_miss.empty() ? OnMiss::adaptive
                                       : parse_on_miss(on_miss);

  Log log = options.log;
  if (!log && is_on(given("", "SHAPETUNE_LOG"))) {
    log = [](const std::string& line) { std::fprintf(stderr, "shapetune: %s\n", line.c_str()); };
  }
  settings.log = guarded(std::move(log));
  return settings;
}

}  // namespace shapetune::impl
