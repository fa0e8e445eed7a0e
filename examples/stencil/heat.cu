// One explicit step of the heat equation in three dimensions: a 7-point stencil over a grid with a halo of
// one.
//
// A thread walks PLANES cells along z for each of ROWS rows, and keeps the cells above and below in
// registers. With PLANES and ROWS at 1 it is the plain kernel of one thread for each cell.
template <int ROWS, int PLANES>
__global__ void __launch_bounds__(BLOCK_X* BLOCK_Y)
    heat(float* __restrict__ next, const float* __restrict__ now, int nx, int ny, int nz, float rate) {
  const int x = blockIdx.x * BLOCK_X + threadIdx.x;
  const int first_y = (blockIdx.y * BLOCK_Y + threadIdx.y) * ROWS, first_z = blockIdx.z * PLANES;
  if (x >= nx || first_y >= ny) return;

  // Rows and planes past the end repeat the last one, so that no load needs a branch.
  const long long row = nx + 2, plane = row * (ny + 2);
  const auto cell = [&](int dx, int y, int z) {
    return now[(min(z, nz) + 1) * plane + (min(y, ny) + 1) * row + x + dx + 1];
  };
  float below[ROWS], middle[ROWS];
#pragma unroll
  for (int r = 0; r < ROWS; ++r) {
    below[r] = cell(0, first_y + r, first_z - 1);
    middle[r] = cell(0, first_y + r, first_z);
  }
#pragma unroll UNROLL
  for (int z = first_z; z < first_z + PLANES; ++z) {
    float south = cell(0, first_y - 1, z);
#pragma unroll
    for (int r = 0; r < ROWS; ++r) {
      const int y = first_y + r;
      const float north = r + 1 < ROWS ? middle[r + 1] : cell(0, y + 1, z), above = cell(0, y, z + 1);
      const float around = cell(-1, y, z) + cell(1, y, z) + south + north + below[r] + above;
      if (y < ny && z < nz) next[(1LL * z * ny + y) * nx + x] = middle[r] + rate * (around - 6 * middle[r]);
      south = below[r] = middle[r];
      middle[r] = above;
    }
  }
}
