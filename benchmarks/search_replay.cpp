// How near the best the tuner's search lands with no estimates, on a space that was measured whole.
// `search_replay CSV TRIES SEEDS` prints each seed's share of the best speed, then their mean. It needs no
// GPU.
#include <numeric>

#include "landscape.h"

int main(int argc, char** argv) try {
  using namespace shapetune::impl::tuning;
  const auto read_count = [](const char* text, int& count) {
    return boost::conversion::try_lexical_convert(text, count) && count > 0;
  };
  int tries = 0, seeds = 0;
  if (argc != 4 || !read_count(argv[2], tries) || !read_count(argv[3], seeds)) {
    fmt::print(stderr, "usage: search_replay CSV TRIES SEEDS, where TRIES and SEEDS are positive integers\n");
    return 2;
  }
  const std::vector<double> shares = replay_seeds(read_csv(argv[1]), tries, seeds);
  for (int i = 0; i < seeds; ++i) fmt::print("seed {}: {:.4f}\n", i + 1, shares[i]);
  fmt::print("{:.4f}\n", std::reduce(shares.begin(), shares.end()) / seeds);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
