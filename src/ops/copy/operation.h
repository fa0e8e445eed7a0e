// The strided copy as an Operation, and its families.
#pragma once

#include "ops/copy/problem.h"

namespace shapetune::impl::copy {

const Operation& operation();

// Kernels, for memory that the GPU can reach.
const Family& pitched_family();
const Family& realigned_family();
const Family& compact_family();
const Family& tiled_family();
const Family& prebuilt_pitched_family();
const Family& prebuilt_tiled_family();
const Family& general_family();

// Transfers by the copy engines, with kernels and host threads around them.
const Family& flat_family();
const Family& bounced_family();
const Family& staged_family();
const Family& host_family();
const Family& memcpy_2d_family();

/// Stages with the built-in kernel, so that it needs no compiler.
Choice general_staged_choice(const Copy& copy);

}  // namespace shapetune::impl::copy
