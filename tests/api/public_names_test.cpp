// Holds the built product against public_names.txt, the list of what every later release must keep.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "core/files.h"
#include "core/operation.h"
#include "ops/registry.h"
#include "shapetune/shapetune.h"
#include "shapetune/shapetune.hpp"
#include "shapetune/tuner.h"
#include "support/paths.h"
#include "support/process.h"

namespace shapetune::impl {
namespace {

using Names = std::set<std::string>;

/// The first word of each line that starts with `indent`.
Names first_words(const std::vector<std::string>& command, const std::string& indent) {
  const Finished finished = run_program(command);
  EXPECT_EQ(finished.status, 0) << finished.errors;
  Names words;
  std::istringstream lines(finished.output);
  for (std::string line, word; std::getline(lines, line);) {
    if (line.starts_with(indent) && std::istringstream(line) >> word) words.insert(word);
  }
  return words;
}

void expect_listed(const std::string& kind, const Names& built) {
  Names listed;
  std::istringstream lines(read_file(source_path("tests/api/public_names.txt")).value());
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(kind + " ")) listed.insert(line.substr(kind.size() + 1));
  }
  EXPECT_FALSE(built.empty());
  for (const std::string& name : listed) {
    if (!built.contains(name)) ADD_FAILURE() << "gone, which breaks its users: " << kind << " " << name;
  }
  for (const std::string& name : built) {
    if (!listed.contains(name)) ADD_FAILURE() << "new; hide it, or list it for good: " << kind << " " << name;
  }
}

TEST(PublicNames, OfTheLibraries) {
  for (const std::string library :
       {"libshapetune.so.0", "libshapetune_tuner.so.0", "libshapetune_cublas.so"}) {
    const std::string file = build_path("lib/" + library);
    Names symbols = first_words({"nm", "--dynamic", "--defined-only", "--format=posix", file}, "");
    std::erase_if(symbols,
                  [](const std::string& symbol) { return symbol.starts_with("SHAPETUNE_"); });  // versions
    expect_listed(library, symbols);
  }
}

TEST(PublicNames, OfTheTool) {
  const std::string tool = build_path("bin/autotune");
  Names flags;
  for (const std::string& command : first_words({tool, "--help"}, "  ")) {
    if (command.starts_with('-')) continue;
    for (const std::string& flag : first_words({tool, command, "--help"}, "  --")) {
      flags.insert(fmt::format("{} {}", command, flag));
    }
  }
  expect_listed("autotune", flags);
}

TEST(PublicNames, OfConfigs) {
  Names keys;
  for (const Operation* operation : registry().all()) {
    for (const KeySpec& key : operation->keys())
      keys.insert(fmt::format("{} {}", operation->name(), key.name));
  }
  expect_listed("config", keys);
}

/// The text of each file in a folder of the checkout.
std::vector<std::string> files_in(std::string_view folder) {
  std::vector<std::string> texts;
  for (const auto& file : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (file.is_regular_file()) texts.push_back(read_file(file).value());
  }
  return texts;
}

std::vector<std::smatch> matches(const std::string& text, const std::regex& pattern) {
  return {std::sregex_iterator(text.begin(), text.end(), pattern), std::sregex_iterator()};
}

TEST(PublicNames, OfTheEnvironment) {
  Names variables;
  for (const std::string& text : files_in("src")) {
    for (std::size_t at = 0; (at = text.find("\"SHAPETUNE_", at)) != std::string::npos;) {
      const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", ++at);
      if (text.at(end) == '"') variables.insert(text.substr(at, end - at));
    }
  }
  expect_listed("environment", variables);
}

// Read from the headers, so that a new value is seen too.
TEST(PublicNames, OfEnumsHaveTheValuesThatBuiltProgramsAssume) {
  const std::regex comment(R"(//.*|/\*[\s\S]*?\*/)"), body(R"(\benum (class (\w+))?[^{;]*\{([^}]*)\})"),
      enumerator(R"((\w+)( = ([^,]+))?)");
  Names values;
  for (const std::string& header : files_in("include")) {
    const std::string code = std::regex_replace(header, comment, "");
    for (const std::smatch& type : matches(code, body)) {
      const std::string scope = type[2].matched ? type.str(2) + "::" : "", list = type[3];
      int value = 0;
      for (const std::smatch& each : matches(list, enumerator)) {
        if (each[3].matched) value = std::stoi(each[3], nullptr, 0);
        values.insert(fmt::format("{}{} {}", scope, each.str(1), value++));
      }
    }
  }
  expect_listed("enum", values);
}

/// `name:offset:size` for each field. `names` has commas between them.
template <class... Field>
std::vector<std::string> places_in(const void* object, const char* names, const Field&... fields) {
  std::istringstream list(names);
  const auto place = [&](const void* field, std::size_t size) {
    std::string name;
    std::getline(list >> std::ws, name, ',');
    return fmt::format("{}:{}:{}", name, static_cast<const char*>(field) - static_cast<const char*>(object),
                       size);
  };
  return {place(&fields, sizeof(Field))...};  // NOLINT(bugprone-sizeof-expression): some fields are pointers
}

// The binding compiles only if every field is named, even one that fits in the padding.
#define PLACES(Type, ...)                                                        \
  [] {                                                                           \
    [[maybe_unused]] const auto [__VA_ARGS__] = Type{};                          \
    struct Probe : Type {                                                        \
      auto places() const { return places_in(this, #__VA_ARGS__, __VA_ARGS__); } \
    };                                                                           \
    return Probe{}.places();                                                     \
  }()

// A line for each struct: it says nothing of its size at run time, so any change makes it another struct.
TEST(PublicNames, OfCppStructsHaveTheLayoutsThatBuiltProgramsAssume) {
#define LAYOUT(Type, ...) fmt::format("{}", fmt::join(PLACES(Type, __VA_ARGS__), " "))
  const std::map<std::string, std::string> layouts{
      {"BenchmarkOptions", LAYOUT(BenchmarkOptions, warm_up_ms, sample_ms, samples)},
      {"BenchmarkResult", LAYOUT(BenchmarkResult, median_us, spread, enqueue_us)},
      {"ComplexMatmulOptions", LAYOUT(ComplexMatmulOptions, alpha, beta, conj_a, conj_b, precision)},
      {"DType", LAYOUT(DType, kind, bytes)},
      {"DispatcherOptions", LAYOUT(DispatcherOptions, databases, packs, cache, record, on_miss, log, isolated,
                                   host_threads, staging_bytes)},
      {"Gradients", LAYOUT(Gradients, a, b, weights, scale)},
      {"MatmulOptions", LAYOUT(MatmulOptions, alpha, beta, precision)},
      {"MixedBatch::Product", LAYOUT(MixedBatch::Product, m, n, k, a, b, out)},
      {"NearestOptions", LAYOUT(NearestOptions, size, largest)},
      {"TuneOptions", LAYOUT(TuneOptions, exhaustive, retune, only, budget_seconds, shape_budget_seconds,
                             time_limit_seconds, devices, all_devices, shard_index, shard_count, jobs,
                             timings, on_progress, on_result, on_warning, stop)},
      {"TuneProgress", LAYOUT(TuneProgress, name, shapes_done, shapes, candidates, best_us)},
      {"TuneResult",
       LAYOUT(TuneResult, name, gpu, status, winner, us, vendor_us, candidates, seconds, note)}};
#undef LAYOUT
  Names lines;
  for (const auto& [name, layout] : layouts) lines.insert(fmt::format("{} {}", name, layout));
  expect_listed("layout", lines);
}

// A line for each field: these carry their size, so they can grow in place.
TEST(PublicNames, OfCStructsHaveTheFieldsThatBuiltProgramsAssume) {
  Names lines;
  for (const std::string& place : PLACES(shapetune_options, size, databases, pack, pack_bytes, cache, record,
                                         log, log_context, staging_bytes, host_threads, on_miss, isolated)) {
    lines.insert("shapetune_options " + place);
  }
  for (const std::string& place : PLACES(shapetune_view, size, data, dtype, rank, extents, strides, memory)) {
    lines.insert("shapetune_view " + place);
  }
  for (const std::string& place : PLACES(shapetune_gradients, size, a, b, weights, scale)) {
    lines.insert("shapetune_gradients " + place);
  }
  for (const std::string& place : PLACES(shapetune_nearest_options, size, largest)) {
    lines.insert("shapetune_nearest_options " + place);
  }
  for (const std::string& place :
       PLACES(shapetune_matmul_options, size, alpha, beta, conj_a, conj_b, precision)) {
    lines.insert("shapetune_matmul_options " + place);
  }
  expect_listed("field", lines);
}

#undef PLACES

// These are laid out by a program and read by a library, or the other way round.
TEST(PublicNames, OfClassesHaveTheSizesThatBuiltProgramsAssume) {
#define SIZE(Type) fmt::format(#Type " {}", sizeof(Type))
  using shapetune::Kernel, shapetune::Plan;
  expect_listed("sizeof", {SIZE(Dispatcher), SIZE(Error), SIZE(GpuTimer), SIZE(Kernel), SIZE(KernelArgument),
                           SIZE(Scale), SIZE(Shapes), SIZE(Metric), SIZE(MixedBatch), SIZE(Plan),
                           SIZE(Stream), SIZE(TensorView), SIZE(WallTimer)});
#undef SIZE
}

}  // namespace
}  // namespace shapetune::impl
