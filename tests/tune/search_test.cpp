// The guided search against known answers: timings recorded on a GPU, and a made-up landscape.
#include "tune/search/bayesian_search.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <numeric>
#include <set>
#include <sstream>

#include "core/files.h"
#include "landscape.h"
#include "support/paths.h"

namespace shapetune::impl::tuning {
namespace {

void expect_near_exhaustive(const std::vector<Landscape>& landscapes, int noise_seed = 0) {
  ASSERT_FALSE(landscapes.empty());
  double log_sum = 0, worst = 0;
  std::size_t all_tried = 0, all = 0;
  for (const Landscape& landscape : landscapes) {
    const std::vector<Choice> tried = replay(landscape, std::nullopt, noise_seed);
    const double ratio = 1 / landscape.share_of_best(tried);
    worst = std::max(worst, ratio);
    all_tried += tried.size();
    all += landscape.space.size();
    EXPECT_LE(ratio, 1.08) << landscape.name;
    EXPECT_LE(tried.size(), std::max(landscape.space.size() / 4, BayesianSearch::small_space))
        << landscape.name;
    log_sum += std::log(ratio);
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

TEST(Search, WithNoEstimatesLosesFarLessThanDrawingAtRandom) {
  constexpr int tries = 100;
  double searched_loss = 0, drawn_loss = 0;
  for (int seed = 0; seed < 6; ++seed) {
    // Made up: five parameters of five values, each with its own best one, and 5% of roughness.
    Landscape landscape;
    for (int i = 0; i < 5 * 5 * 5 * 5 * 5; ++i) {
      Choice choice{"kernel"};
      double slowdown = 1 + 0.05 * uniform(seed, std::to_string(i));
      for (int rest = i; const std::string name : {"a", "b", "c", "d", "e"}) {
        choice.params[name] = 1 << rest % 5;
        slowdown *= 1 + 0.3 * std::abs(rest % 5 - std::floor(5 * uniform(seed, name)));
        rest /= 5;
      }
      landscape.add(choice, Estimated::unknown, slowdown);
    }
    searched_loss += 1 - replay_seeds(landscape, tries, 1).front();
    std::ranges::shuffle(landscape.space, std::mt19937(seed));
    std::vector<Choice> drawn(tries);
    for (int i = 0; i < tries; ++i) drawn[i] = landscape.space[i].choice;
    drawn_loss += 1 - landscape.share_of_best(drawn);
  }
  EXPECT_LT(searched_loss, drawn_loss / 4);
}

TEST(Search, MakesAsManyTriesAsItIsGiven) {
  Landscape landscape = synthetic_landscape(0);
  for (auto& [choice, us] : landscape.us) us = 1;  // no gain ever comes
  for (const std::size_t tries : {1, 2, 19, 150}) {
    const std::vector<Choice> tried = replay(landscape, tries);
    EXPECT_EQ(tried.size(), tries);
    EXPECT_EQ(std::set(tried.begin(), tried.end()).size(), tries);
  }
}

TEST(Search, ReplayReadsFailuresAndNamesTheLineOfABadRow) {
  const TemporaryFolder folder;
  const auto read = [&](const char* text) {
    replace_file(folder / "space.csv", text);
    return read_csv(folder / "space.csv");
  };
  const Choice one{"kernel", {{"x", 1}}}, two{"kernel", {{"x", 2}}};
  EXPECT_EQ(read("x,us\r\n1,2.5\r\n2,\r\n").us, (std::map<Choice, double>{{one, 2.5}, {two, HUGE_VAL}}));
  for (const auto& bad : {std::pair("x,ms\n", ":1: expected the parameters' names"),
                          {"x,us\n1\n", ":2: expected 2 values"},
                          {"x,us\n1.5,1\n", ":2: x must be an integer"},
                          {"x,us\n1,nan\n", ":2: us must be a positive number"},
                          {"x,us\n1,1\n1,2\n", ":3: this setting is listed twice"},
                          {"x,us\n1,\n", "no setting has a time"}}) {
    EXPECT_THAT([&] { read(bad.first); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(bad.second)));
  }
}

TEST(Search, TriesASmallSpaceWholeAndALargeOneWholeIfAsked) {
  Landscape landscape = synthetic_landscape(0);
  const std::vector<Choice> all = replay(landscape, SIZE_MAX);
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), landscape.space.size());
  EXPECT_EQ(all.size(), landscape.space.size());
  landscape.space.resize(BayesianSearch::small_space);
  EXPECT_EQ(replay(landscape).size(), BayesianSearch::small_space);
}

TEST(Search, OpensWithEveryFamilyHoweverPoorItsEstimate) {
  BayesianSearch search(synthetic_landscape(0).space, std::nullopt);
  const std::set<std::string> families{search.propose()->family, search.propose()->family};
  EXPECT_EQ(families, (std::set<std::string>{"direct", "tiled"}));
}

TEST(Search, NeverProposesWhatWasAdoptedOrExcluded) {
  const Choice a{"f", {{"x", 1}}}, b{"f", {{"x", 2}}}, c{"f", {{"x", 3}}};
  BayesianSearch search({{a, 1}, {b, 2}, {c, 3}, {{"g"}, 4}}, std::nullopt);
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
