// Groups of equal products whose matrices are reached through arrays of pointers, as cuBLAS's grouped call
// has them. The groups are the launch's argument, so a call copies nothing and can be captured.
#pragma once

#include "mixed/schedule.h"

namespace shapetune::kernels::mixed_groups {

using mixed::Config;

/// Row-major. Its Tasks are the tiles of each matrix in turn.
struct Group {
  double alpha, beta;
  int64 first_matrix;  // in the arrays of pointers
  int first_task;
  int m, n, k;
  int lda, ldb, ldc;
  short trans_a, trans_b;
};

/// So that the arguments stay within 4 KiB.
inline constexpr int max_groups = 64;

struct Args {
  mixed::Settings settings;
  int groups;
  int tasks;
  int lead;  // a warp brings the inputs of the Task so far ahead into L2
  Group group[max_groups];
};

}  // namespace shapetune::kernels::mixed_groups
