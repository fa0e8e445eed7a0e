// The spelling of types and memory kinds in configs, databases and messages.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/fields.h"
#include "shapetune/tensor_view.h"

namespace shapetune::impl {

std::string name_of(DType dtype);
std::string_view name_of(Memory memory);
/// `[16384, 31, 16]`
std::string to_text(const Dims& dims);

/// f16, bf16, f32 or f64.
bool is_floating(DType dtype);

/// The rule on the type of `a` and `b`, and on that of the output of this name. Throws FieldError.
void check_float_types(DType input, DType output, std::string_view output_name);

/// By any of its spellings.
std::optional<DType> dtype_named(std::string_view word);

/// These take the usual other spellings (`float32`, `half`, `gpu`) and throw FieldError for an unknown one.
DType read_dtype(const Fields& fields, std::string_view key, DType fallback);
Memory read_memory(const Fields& fields, std::string_view key, Memory fallback);

/// ` (did you mean "batch"?)` if one of `known` is a near miss, otherwise empty.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);
/// The same for a key. One about the output, as `align_out` and `align_c` are, gets the output's known key.
std::string key_suggestion(std::string_view key, std::span<const std::string_view> known);

}  // namespace shapetune::impl
