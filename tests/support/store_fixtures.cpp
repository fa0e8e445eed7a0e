// Makes the store's seeded inputs, and runs its child processes.
#include "support/store_fixtures.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace shapetune::impl {
namespace {

using namespace std::string_view_literals;

// clang-format off
constexpr std::string_view hostile_pieces[] = {
    "a", "Z", "n", "010", "1e3", "0x1", "-", "1.0", ".inf", ".nan", "inf", "nan", "true", "No", "null", "~", "<<",
    " ", "  ", "\t", "\n", "\r\n", "\n---\n", "\n...\n", "\n  - ", "\nentries:", ": ", ":", ",", " #", "? ",
    "[", "]", "{", "}", "\"", "'", "\\", "\\x41", "&a ", "*a", "!!binary ", "|", ">", "%", "@", "`",
    "\0"sv, "\x04", "\x1b[2J", "\x7f", "é", "\u0085", "\u00a0", "\u2028", "\ufeff", "😀", "\xff", "\xc3", "\xed\xa0\x80"};
// clang-format on

std::string_view hostile_piece(std::mt19937& random) {
  return hostile_pieces[random() % std::size(hostile_pieces)];
}

std::int64_t any_integer(std::mt19937& random) {
  const std::uint64_t high = random();
  return static_cast<std::int64_t>(high << 32 | random()) >> (random() % 64);
}

double any_time(std::mt19937& random) {
  const auto digits = static_cast<double>(random());
  return std::ldexp(digits, static_cast<int>(random() % 120) - 70);
}

Value hostile_value(std::mt19937& random) {
  switch (random() % 6) {
    case 0: return random() % 2 == 0;
    case 1: return any_integer(random);
    case 2: return -any_time(random);
    case 3: return random() % 2 == 0 ? 2.0 : HUGE_VAL;
    case 4: return random() % 4 == 0 ? Integers{} : Integers{any_integer(random), 0};
    default: return hostile_text(random);
  }
}

Ranked any_ranked(std::mt19937& random) {
  return {{"tiled", {{"tile_m", static_cast<int>(random() % 256)}, {"shift", -1}}},
          {any_time(random), any_time(random)}};
}

struct GermanNumbers : std::numpunct<char> {
  char do_decimal_point() const override { return ','; }
  char do_thousands_sep() const override { return '.'; }
  std::string do_grouping() const override { return "\3"; }
};

}  // namespace

std::string refusal_of(ErrorCode code, const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), code) << error.what();
    return error.what();
  }
  return "(accepted)";
}

std::string hostile_text(std::mt19937& random) {
  std::string text;
  for (auto pieces = random() % 5; pieces > 0; --pieces) text += hostile_piece(random);
  return text;
}

std::string mutated(std::string text, std::mt19937& random) {
  for (auto edits = 1 + random() % 3; edits > 0 && !text.empty(); --edits) {
    const std::size_t at = random() % text.size();
    switch (random() % 3) {
      case 0: text.erase(at, 1 + random() % 8); break;
      case 1: text.insert(at, text.substr(at / 2, random() % 40)); break;
      default: text.insert(at, hostile_piece(random));
    }
  }
  return text;
}

GpuLimits gpu_named(const std::string& name) {
  GpuLimits gpu = typical_gpu(90);
  gpu.name = name;
  return gpu;
}

Entry entry_for(std::int64_t m, double us) {
  return {.problem = {{"op", std::string("grid")}, {"m", m}},
          .leaders = {{{"tiled", {{"tile_m", 64}}}, {us, 0.01}}}};
}

Entry hostile_entry(std::mt19937& random) {
  Entry entry{.name = hostile_text(random),
              .leaders = {any_ranked(random)},
              .search = static_cast<Search>(random() % 3),
              .cache = static_cast<CacheState>(random() % 2),
              .host_clock = random() % 2 == 0,
              .measured_at = any_integer(random),
              .provenance = {hostile_text(random), hostile_text(random), hostile_text(random),
                             hostile_text(random), hostile_text(random)}};
  for (auto fields = random() % 5; fields > 0; --fields) {
    const std::string key = hostile_text(random);
    entry.problem.set(key, hostile_value(random));
  }
  if (random() % 2 == 0) entry.leaders.push_back(any_ranked(random));
  if (random() % 2 == 0) entry.vendor = Ranked{{"cublas", {}}, any_ranked(random).timing};
  for (auto failures = random() % 3; failures > 0; --failures) {
    entry.failures.push_back({any_ranked(random).choice, hostile_text(random)});
  }
  return entry;
}

Database database_of(const GpuLimits& gpu, const std::vector<Entry>& entries) {
  Database database{gpu, {}};
  for (const Entry& entry : entries) database.entries[to_text(entry.problem)] = entry;
  return database;
}

int start_child(const std::function<void()>& work) {
  std::fflush(nullptr);
  const pid_t pid = fork();
  if (pid < 0) throw std::runtime_error("cannot fork");
  if (pid > 0) return pid;
  EXPECT_NO_THROW(work());
  std::fflush(nullptr);
  _exit(testing::Test::HasFailure() ? 1 : 0);
}

bool child_succeeded(int pid) {
  int status = -1;
  return waitpid(pid, &status, 0) == pid && status == 0;
}

bool all_succeed(int count, const std::function<void(int)>& work) {
  std::vector<int> children(count);
  for (int i = 0; i < count; ++i) children[i] = start_child([&] { work(i); });
  return std::count_if(children.begin(), children.end(), child_succeeded) == count;
}

std::vector<std::string> names_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  for (const auto& item : std::filesystem::directory_iterator(folder))
    names.push_back(item.path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

GermanLocale::GermanLocale()
    : previous_(std::locale::global(std::locale(std::locale(), new GermanNumbers))) {}

}  // namespace shapetune::impl
