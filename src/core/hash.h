// Content hashes, stable across runs and machines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace shapetune::impl {

std::uint64_t hash64(std::string_view bytes);
/// 32 hexadecimal digits.
std::string hash_text(std::string_view bytes);

}  // namespace shapetune::impl
