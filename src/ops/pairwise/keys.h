// A Pairing to and from the keys of a config.
#pragma once

#include <span>

#include "ops/pairwise/pairing.h"

namespace shapetune::impl::pairwise {

std::span<const KeySpec> pairing_keys();

/// Checked, but not yet canonical. Throws FieldError.
Pairing read_pairing(const Fields& fields);

/// These take a canonical Pairing. The second holds a custom metric's text, which no database may.
Fields stored_fields(const Pairing& pairing);
Fields unstored_fields(const Pairing& pairing);

}  // namespace shapetune::impl::pairwise
