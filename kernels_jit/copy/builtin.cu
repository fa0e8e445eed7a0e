// The copy kernel that nvcc builds into the library: any layout, at any alignment.
#include "copy/pitched.cuh"

ST_KERNEL(copy_general, copy_pitched, shapetune::kernels::copy_pitched::general,
          shapetune::kernels::copy_pitched::threads, 1)
