// What a call and a config row must both satisfy. Each check throws FieldError, naming the operand.
#pragma once

#include <string>
#include <string_view>

#include "ops/pairwise/pairing.h"

namespace shapetune::impl::pairwise {

/// As the API calls it.
std::string_view name_of_operand(int slot, bool searches);
/// `align_a`, `align_out`: the config key for one property of one operand.
std::string key_of(std::string_view property, int slot);

void check_types(const Pairing& pairing, bool searches);
int checked_count(std::int64_t count, const Pairing& pairing);
void check_placements(const Pairing& pairing);

}  // namespace shapetune::impl::pairwise
