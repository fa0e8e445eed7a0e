// The three families of a user's kernel: its default, its settings, and its reference.
#pragma once

#include "core/family.h"
#include "ops/custom/program.h"

namespace shapetune::impl::custom {

/// They are stored in databases.
inline constexpr std::string_view default_family = "default", setting_family = "setting",
                                  reference_family = "reference";

/// Both arguments must outlive them.
std::vector<std::unique_ptr<const Family>> make_families(const KernelFile& file, const Program& program);

}  // namespace shapetune::impl::custom
