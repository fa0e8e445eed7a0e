// What the store's tests share: seeded inputs, child processes, and a look at a refusal.
#pragma once

#include <filesystem>
#include <functional>
#include <locale>
#include <random>
#include <string>
#include <vector>

#include "store/database.h"

namespace shapetune::impl {

/// The message of the Error that `action` throws, which must have this code.
std::string refusal_of(ErrorCode code, const std::function<void()>& action);

/// Pieces that mean something to YAML, a terminal or a decoder, strung together.
std::string hostile_text(std::mt19937& random);
/// `text` with a few pieces dropped, repeated or put in.
std::string mutated(std::string text, std::mt19937& random);

GpuLimits gpu_named(const std::string& name);
Entry entry_for(std::int64_t m, double us = 1.5);
Entry hostile_entry(std::mt19937& random);
Database database_of(const GpuLimits& gpu, const std::vector<Entry>& entries);

/// Forks. The child exits with 0 only if `work` neither throws nor fails an expectation.
int start_child(const std::function<void()>& work);
bool child_succeeded(int pid);
/// Runs `work(0)` to `work(count - 1)` in as many processes at once.
bool all_succeed(int count, const std::function<void(int)>& work);

std::vector<std::string> names_in(const std::filesystem::path& folder);

/// While it lives, C++ streams write and read 1.234,5.
class GermanLocale {
 public:
  GermanLocale();
  ~GermanLocale() { std::locale::global(previous_); }
  GermanLocale(const GermanLocale&) = delete;
  GermanLocale& operator=(const GermanLocale&) = delete;

 private:
  std::locale previous_;
};

}  // namespace shapetune::impl
