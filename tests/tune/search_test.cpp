// The guided search against known answers: timings recorded on a GPU, and a made-up landscape.
#include "tune/search/bayesian_search.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <set>
#include <sstream>

#include "core/hash.h"
#include "support/paths.h"

namespace shapetune::impl::tuning {
namespace {

struct Landscape {
  std::string name;
  std::vector<Estimated> space;
  std::map<Choice, double> us;  // infinite for a candidate that failed

  void add(const Choice& choice, double estimate_us, double true_us) {
    space.push_back({choice, estimate_us});
    us[choice] = true_us;
  }
};

/// From 0 to 1.
double uniform(int seed, const std::string& what) {
  return double(hash64(fmt::format("{} {}", seed, what)) % 1000) / 1000;
}

/// Drives the search as a CandidateQueue does on a 16-core host, with no neighbours to start from. Any seed
/// but 0 puts each probe out by up to 1.5%.
std::vector<Choice> replay(const Landscape& landscape, bool exhaustive = false, int noise_seed = 0) {
  BayesianSearch search(landscape.space, exhaustive);
  std::vector<Choice> tried;
  std::size_t reported = 0;
  const auto refill = [&] {
    while (tried.size() - reported < search.batch_size()) {
      const std::optional<Choice> choice = search.propose();
      if (!choice) return;
      tried.push_back(*choice);
    }
  };
  refill();
  const std::size_t compiled_ahead = tried.size();
  while (reported < tried.size()) {
    const Choice& choice = tried[reported];
    const double noise = noise_seed == 0 ? 0 : 0.03 * (uniform(noise_seed, to_text(choice)) - 0.5);
    search.report(choice, landscape.us.at(choice) * (1 + noise));
    if (++reported >= compiled_ahead) refill();
  }
  return tried;
}

void expect_near_exhaustive(const std::vector<Landscape>& landscapes, int noise_seed = 0) {
  ASSERT_FALSE(landscapes.empty());
  double log_sum = 0, worst = 0;
  std::size_t all_tried = 0, all = 0;
  for (const Landscape& landscape : landscapes) {
    const std::vector<Choice> tried = replay(landscape, false, noise_seed);
    double best = HUGE_VAL, found = HUGE_VAL;
    for (const auto& [choice, us] : landscape.us) best = std::min(best, us);
    for (const Choice& choice : tried) found = std::min(found, landscape.us.at(choice));
    worst = std::max(worst, found / best);
    all_tried += tried.size();
    all += landscape.space.size();
    EXPECT_LE(found / best, 1.08) << landscape.name;
    EXPECT_LE(tried.size(), std::max(landscape.space.size() / 4, BayesianSearch::small_space))
        << landscape.name;
    log_sum += std::log(found / best);
  }
  const double mean = std::exp(log_sum / double(landscapes.size()));
  fmt::print("{} shapes, {} of {} tried: {:.4f} times the best, and {:.4f} at worst\n", landscapes.size(),
             all_tried, all, mean, worst);
  EXPECT_LE(mean, 1.02);
}

/// Made up, not measured: a bowl with cliffs and 2% of roughness, whose estimate points somewhere else.
Landscape synthetic_landscape(int seed) {
  const auto draw = [&](const std::string& what) { return uniform(seed, what); };
  Landscape landscape{fmt::format("synthetic/{}", seed)};
  for (int i = 0; i < 4 * 4 * 3 * 3 * 2; ++i) {
    const int m = i % 4, n = i / 4 % 4, k = i / 16 % 3, stages = i / 48 % 3, swizzle = i / 144;
    const Choice choice{
        "tiled",
        {{"m", 16 << m}, {"n", 16 << n}, {"k", 8 << k}, {"stages", 2 + stages}, {"swizzle", swizzle}}};
    const auto bowl = [&](const std::string& which) {
      return 0.06 * std::pow(m - 3 * draw("m" + which), 2) + 0.06 * std::pow(n - 3 * draw("n" + which), 2) +
             0.04 * std::pow(k + stages - 4 * draw("depth" + which), 2);
    };
    const double spills = m + n + k > 6 ? 1 : 0;
    const double us =
        100 * std::exp(bowl("") + spills + 0.1 * (swizzle ^ (seed % 2)) + 0.02 * draw(to_text(choice)));
    landscape.add(choice, 100 * std::exp((bowl("") + bowl("guess")) / 2), m + n + stages > 7 ? HUGE_VAL : us);
  }
  for (int width = 1; width <= 8; ++width) {
    landscape.add({"direct", {{"width", width}}}, 300 + width, 90 + 60 * draw("direct") + 3 * (8 - width));
  }
  return landscape;
}

TEST(Search, NearsTheBestOfSyntheticLandscapes) {
  std::vector<Landscape> landscapes(12);
  for (int seed = 0; seed < std::ssize(landscapes); ++seed) landscapes[seed] = synthetic_landscape(seed);
  expect_near_exhaustive(landscapes);
}

constexpr const char* recording = "tests/tune/recordings/h100_suite.txt";

/// In the form that benchmarks/record_timings.py writes.
std::vector<Landscape> read_recording(const std::filesystem::path& file) {
  std::vector<Landscape> landscapes;
  std::string family;
  std::vector<std::string> parameters;
  std::ifstream text(file);
  for (std::string line; std::getline(text, line);) {
    std::istringstream words(line);
    if (std::string word; line.starts_with("shape ")) {
      landscapes.push_back({line.substr(line.find(' ') + 1)});
    } else if (line.starts_with("family ")) {
      words >> word >> family;
      for (parameters.clear(); words >> word;) parameters.push_back(word);
    } else if (!line.starts_with('#')) {
      Choice choice{family};
      for (const std::string& parameter : parameters) words >> choice.params[parameter];
      double estimate_us = 0;
      words >> estimate_us >> word;
      landscapes.back().add(choice, estimate_us, std::stod(word));
    }
  }
  return landscapes;
}

TEST(Search, NearsTheBestOfRecordedTimings) {
  expect_near_exhaustive(read_recording(source_path(recording)));
}

TEST(Search, NearsTheBestOfRecordedTimingsThroughNoisyProbes) {
  const std::vector<Landscape> landscapes = read_recording(source_path(recording));
  for (int seed = 1; seed <= 5; ++seed) {
    SCOPED_TRACE(seed);
    expect_near_exhaustive(landscapes, seed);
  }
}

TEST(Search, TriesASmallSpaceWholeAndALargeOneWholeIfAsked) {
  Landscape landscape = synthetic_landscape(0);
  const std::vector<Choice> all = replay(landscape, true);
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), landscape.space.size());
  EXPECT_EQ(all.size(), landscape.space.size());
  landscape.space.resize(BayesianSearch::small_space);
  EXPECT_EQ(replay(landscape).size(), BayesianSearch::small_space);
}

TEST(Search, OpensWithEveryFamilyHoweverPoorItsEstimate) {
  BayesianSearch search(synthetic_landscape(0).space, false);
  const std::set<std::string> families{search.propose()->family, search.propose()->family};
  EXPECT_EQ(families, (std::set<std::string>{"direct", "tiled"}));
}

TEST(Search, NeverProposesWhatWasAdoptedOrExcluded) {
  const Choice a{"f", {{"x", 1}}}, b{"f", {{"x", 2}}}, c{"f", {{"x", 3}}};
  BayesianSearch search({{a, 1}, {b, 2}, {c, 3}, {{"g"}, 4}}, false);
  search.adopt(a);
  search.exclude(b);
  search.exclude_family("g");
  EXPECT_EQ(search.propose(), c);
  EXPECT_EQ(search.propose(), std::nullopt);
}

TEST(Search, KeepsLookingWhileEverythingFails) {
  Landscape landscape = synthetic_landscape(0);
  for (auto& [choice, us] : landscape.us) us = HUGE_VAL;
  EXPECT_EQ(replay(landscape).size(), landscape.space.size() / 4);
}

}  // namespace
}  // namespace shapetune::impl::tuning
