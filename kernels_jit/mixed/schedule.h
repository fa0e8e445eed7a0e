// How the products of a mixed batch lie in device memory, for its kernel and its reference.
#pragma once

#include "common/integer.h"
#include "common/scalar.h"

namespace shapetune::kernels::mixed {

enum Slot : int { slot_out, slot_a, slot_b, slot_schedule, slot_count };
enum ScalarIndex : int { scalar_alpha, scalar_beta };

/// The most rows and columns of a Task.
inline constexpr int tile = 32;
inline constexpr int max_threads = 4 * warp_size;

/// Offsets are in elements.
struct Product {
  int64 a;
  int64 b;
  int64 k;
};

/// One tile of a block of the output, with all the products that name the block. The first is in here, so
/// that most Tasks take one read.
struct alignas(16) Task {
  Product first;
  int64 out;
  int64 others;  // where the rest of them start, among the Products
  int64 count;
  int m;  // of the block
  int n;
  int row;  // of the tile's corner
  int column;
};

/// The schedule is this, the Tasks, and then the Products.
struct alignas(16) Header {
  int64 tasks;
  int64 long_tasks;  // the first so many
};

struct Config {
  Scalar type;   // f64, or f32, which without mma takes the 16-bit types too
  int uses_mma;  // the f64 tensor cores
};

struct Settings {
  Scalar input;
  Scalar output;
  int capacity;  // numbers in each warp's shared memory
};

struct Args {
  Settings settings;
  int trans_a;
  int trans_b;
  int tasks;          // that a warp takes in a row
  int lead;           // a warp brings the inputs of the Tasks so far ahead into L2
  int whole_numbers;  // for the reference
};

}  // namespace shapetune::kernels::mixed

namespace shapetune::kernels::mixed_reference {

struct Config {
  Scalar input;
  Scalar output;
};
using mixed::Args;

}  // namespace shapetune::kernels::mixed_reference
