/* A C program that multiplies many small matrices, first with views and then with cuBLAS's argument list. */
#include <cublas_v2.h> /* for its constants alone: cuBLAS is not linked */
#include <cuda_runtime_api.h>
#include <shapetune/shapetune.h>
#include <stdio.h>
#include <stdlib.h>

enum { batch = 10000, count = batch * 3 * 3 };

static void check(shapetune_status status) {
  if (status == SHAPETUNE_SUCCESS) return;
  fprintf(stderr, "%s\n", shapetune_last_error());
  exit(status == SHAPETUNE_NO_DEVICE ? 3 : 1);
}

static shapetune_view matrices(void* data) {
  static const int64_t extents[] = {batch, 3, 3};
  const shapetune_view view = {
      .size = sizeof view, .data = data, .dtype = SHAPETUNE_F32, .rank = 3, .extents = extents};
  return view;
}

int main(void) {
  static float values[count];
  for (int i = 0; i < count; ++i) values[i] = (float)(i % 9);

  /* If either fails its pointer stays null, and the first call to use it says what is wrong. */
  void *d_x = NULL, *d_out = NULL;
  cudaMalloc(&d_x, sizeof values);
  cudaMalloc(&d_out, sizeof values);
  const shapetune_view host = matrices(values), x = matrices(d_x), out = matrices(d_out);

  shapetune_dispatcher* gpu = NULL;
  check(shapetune_create(&gpu, NULL));
  check(shapetune_copy(gpu, &x, &host, NULL));
  check(shapetune_matmul(gpu, &out, &x, &x, NULL, 1, 0, SHAPETUNE_PRECISION_FULL));

  const float one = 1;
  check(shapetune_gemm_strided_batched(gpu, NULL, CUBLAS_OP_N, CUBLAS_OP_N, 3, 3, 3, &one, d_x, CUDA_R_32F, 3,
                                       9, d_x, CUDA_R_32F, 3, 9, &one, d_out, CUDA_R_32F, 3, 9, batch,
                                       CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  check(shapetune_copy(gpu, &host, &out, NULL));
  printf("twice the square starts with %g %g %g\n", values[0], values[1], values[2]);

  shapetune_destroy(gpu);
  cudaFree(d_x);
  cudaFree(d_out);
  return 0;
}
