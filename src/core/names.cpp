// Spellings of types and memory kinds, and the nearest known word to a misspelt one.
#include "core/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace shapetune::impl {
namespace {

template <class T>
using Spelling = std::pair<std::string_view, T>;

// The first spelling of each value is the one we write.
constexpr Spelling<DType> dtype_spellings[] = {
    {"f32", f32},        {"f64", f64},     {"f16", f16},    {"bf16", bf16},   {"i32", i32},
    {"i64", i64},        {"float32", f32}, {"float", f32},  {"fp32", f32},    {"single", f32},
    {"fp64", f64},       {"float64", f64}, {"double", f64}, {"float16", f16}, {"fp16", f16},
    {"half", f16},       {"int32", i32},   {"int", i32},    {"int64", i64},   {"bfloat16", bf16},
    {"bfloat", bf16},    {"long", i64},    {"c64", c64},    {"c128", c128},   {"complex64", c64},
    {"complex128", c128}};

constexpr Spelling<Memory> memory_spellings[] = {
    {"device", Memory::device},   {"pinned", Memory::pinned}, {"pageable", Memory::pageable},
    {"managed", Memory::managed}, {"gpu", Memory::device},    {"cuda", Memory::device},
    {"host", Memory::pageable},   {"cpu", Memory::pageable},  {"unified", Memory::managed}};

template <class T>
T read_word(const Fields& fields, std::string_view key, T fallback, std::span<const Spelling<T>> spellings,
            std::string_view usual) {
  if (!fields.has(key)) return fallback;
  const std::string word = fields.string(key);
  std::vector<std::string_view> known;
  for (const auto& [spelling, value] : spellings) {
    if (spelling == word) return value;
    known.push_back(spelling);
  }
  throw FieldError(key,
                   fmt::format("\"{}\" must be {}, not \"{}\"{}", key, usual, word, suggestion(word, known)));
}

/// Insertions, deletions, replacements and swaps of neighbours each count one.
std::size_t edit_distance(std::string_view x, std::string_view y) {
  std::vector<std::size_t> older(y.size() + 1), old(y.size() + 1), row(y.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (std::size_t i = 1; i <= x.size(); ++i) {
    older = std::exchange(old, row);
    row[0] = i;
    for (std::size_t j = 1; j <= y.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (x[i - 1] == y[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && x[i - 1] == y[j - 2] && x[i - 2] == y[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

/// Empty unless one is a near miss.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known) {
  constexpr std::size_t longest_word = 64;
  if (word.size() > longest_word) return {};
  std::string_view nearest;
  std::size_t least = word.size() / 3 + 2;
  for (const std::string_view candidate : known) {
    const std::size_t distance = edit_distance(word, candidate);
    if (distance < least && distance < std::max(word.size(), candidate.size())) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string hint_at(std::string_view word) {
  return word.empty() ? std::string() : fmt::format(" (did you mean \"{}\"?)", word);
}

/// `align` for `align_c` or `align_out`; empty for a key that is not about the output.
std::string_view output_property(std::string_view key) {
  for (const std::string_view ending : {"_c", "_out", "_output"}) {
    if (key.ends_with(ending)) return key.substr(0, key.size() - ending.size());
  }
  return {};
}

}  // namespace

std::string name_of(DType dtype) {
  for (const auto& [spelling, value] : dtype_spellings) {
    if (value == dtype) return std::string(spelling);
  }
  if (dtype.kind == DType::Kind::integer) return fmt::format("i{}", dtype.bytes * 8);
  return fmt::format("opaque({})", dtype.bytes);
}

std::string_view name_of(Memory memory) {
  for (const auto& [spelling, value] : memory_spellings) {
    if (value == memory) return spelling;
  }
  return "unknown";
}

std::string to_text(const Dims& dims) { return to_text(Value(Integers(dims.begin(), dims.end()))); }

bool is_floating(DType dtype) { return dtype == f16 || dtype == bf16 || dtype == f32 || dtype == f64; }

void check_float_types(DType input, DType output, std::string_view output_name) {
  if (!is_floating(input)) {
    throw FieldError("dtype",
                     fmt::format("a and b are {}, but must be f16, bf16, f32 or f64", name_of(input)));
  }
  const bool may_widen = input.bytes < f32.bytes;
  if (output != input && !(may_widen && output == f32)) {
    throw FieldError("out_dtype",
                     fmt::format("{0} is {1}, but must be {2}{3} when a and b are {2}", output_name,
                                 name_of(output), name_of(input), may_widen ? " or f32" : ""));
  }
}

std::optional<DType> dtype_named(std::string_view word) {
  for (const auto& [spelling, value] : dtype_spellings) {
    if (spelling == word) return value;
  }
  return std::nullopt;
}

DType read_dtype(const Fields& fields, std::string_view key, DType fallback) {
  return read_word<DType>(fields, key, fallback, dtype_spellings, "a type such as f32, f64, f16 or bf16");
}

Memory read_memory(const Fields& fields, std::string_view key, Memory fallback) {
  return read_word<Memory>(fields, key, fallback, memory_spellings, "device, pinned, pageable or managed");
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  return hint_at(nearest_word(word, known));
}

std::string key_suggestion(std::string_view key, std::span<const std::string_view> known) {
  std::vector<std::string_view> properties(known.size());
  std::transform(known.begin(), known.end(), properties.begin(), output_property);
  const std::string_view property = nearest_word(output_property(key), properties);
  if (property.empty()) return suggestion(key, known);
  return hint_at(known[std::find(properties.begin(), properties.end(), property) - properties.begin()]);
}

}  // namespace shapetune::impl
