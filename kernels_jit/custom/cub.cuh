// Stands for <cub/cub.cuh> in a user's kernel: its parts for blocks and warps. NVRTC cannot compile the rest,
// which launches kernels from the host.
#pragma once

// First, because in CUDA 12.8 these include host headers once a later one has defined THRUST_VERSION.
#include <cub/block/block_load.cuh>
#include <cub/warp/warp_load.cuh>

#include <cub/block/block_adjacent_difference.cuh>
#include <cub/block/block_discontinuity.cuh>
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_merge_sort.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>
