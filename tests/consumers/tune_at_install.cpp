// Tunes CONFIG into DATABASE. Only a worker can tell that there is no GPU, so even that shows that it was
// found.
#include <shapetune/tuner.h>

#include <cstdio>

int main(int argc, char** argv) try {
  return argc == 3 && !shapetune::tune(argv[1], argv[2]).empty() ? 0 : 1;
} catch (const shapetune::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return error.code() == shapetune::ErrorCode::no_device ? 3 : 1;
}
