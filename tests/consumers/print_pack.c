/* Writes its embedded pack to standard output. */
#include <shapetune/shapetune.h>
#include <stdio.h>

#include "kernels.h"

int main(void) {
  const shapetune_options options = {.size = sizeof options, .pack = kernels, .pack_bytes = kernels_size};
  shapetune_dispatcher* gpu = NULL;
  if (shapetune_create(&gpu, &options) != SHAPETUNE_SUCCESS) return 1;
  shapetune_destroy(gpu);
  return fwrite(kernels, 1, kernels_size, stdout) == kernels_size ? 0 : 1;
}
