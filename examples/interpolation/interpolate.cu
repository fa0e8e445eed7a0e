// Interpolates each spectral element from P x P x P nodes to Q x Q x Q points, with one contraction along
// each axis: v[e, c, b, a] = sum over k, j and i of basis[c, k] * basis[b, j] * basis[a, i] * u[e, k, j, i].

// Every thread of a warp reads the same entry at once, which is what constant memory is quick at.
__constant__ double basis[Q][P];

// Contracts the middle axis of in[lines / STRIDE][P][STRIDE] into out[lines / STRIDE][Q][STRIDE]. A thread
// takes a whole line, so it does P * Q multiply-adds for P loads.
template <int STRIDE, int IN_PITCH, int OUT_PITCH>
__device__ void contract(double* __restrict__ out, const double* __restrict__ in, int lines) {
  for (int line = threadIdx.x; line < lines; line += THREADS) {
    const int outer = line / STRIDE, inner = line % STRIDE;
    double values[P];
#pragma unroll
    for (int p = 0; p < P; ++p) values[p] = in[outer * IN_PITCH + p * STRIDE + inner];
#pragma unroll
    for (int q = 0; q < Q; ++q) {
      double sum = 0;
#pragma unroll
      for (int p = 0; p < P; ++p) sum += basis[q][p] * values[p];
      out[outer * OUT_PITCH + q * STRIDE + inner] = sum;
    }
  }
}

// A block takes ELEMENTS elements, whose partial results stay in shared memory.
__global__ void __launch_bounds__(THREADS)
    interpolate(double* __restrict__ v, const double* __restrict__ u, int elements) {
  extern __shared__ double shared[];
  constexpr int row = P + PAD;  // an odd length spreads the rows over the banks
  double* const along_x = shared;
  double* const nodes = along_x + ELEMENTS * P * P * Q;
  double* const along_y = nodes;  // the nodes are used up by then

  const long long first = 1LL * blockIdx.x * ELEMENTS;
  const int count = min(ELEMENTS, static_cast<int>(elements - first));
  u += first * P * P * P;
  if (STAGE) {
#pragma unroll
    for (int start = 0; start < ELEMENTS * P * P * P; start += THREADS) {
      const int i = start + threadIdx.x;
      if (i < count * P * P * P) nodes[i / P * row + i % P] = u[i];
    }
    __syncthreads();
  }
  contract<1, STAGE ? row : P, Q>(along_x, STAGE ? nodes : u, count * P * P);
  __syncthreads();
  contract<Q, P * Q, Q * Q>(along_y, along_x, count * P * Q);
  __syncthreads();
  contract<Q * Q, P * Q * Q, Q * Q * Q>(v + first * Q * Q * Q, along_y, count * Q * Q);
}

// The formula as it is written above, with a thread for each point. The tuner checks every setting against
// it.
__global__ void interpolate_plainly(double* v, const double* u, int) {
  for (int point = threadIdx.x; point < Q * Q * Q; point += blockDim.x) {
    const int a = point % Q, b = point / Q % Q, c = point / (Q * Q);
    double sum = 0;
    for (int node = 0; node < P * P * P; ++node) {
      const int i = node % P, j = node / P % P, k = node / (P * P);
      sum += basis[c][k] * basis[b][j] * basis[a][i] * u[1LL * blockIdx.x * P * P * P + node];
    }
    v[1LL * blockIdx.x * Q * Q * Q + point] = sum;
  }
}
