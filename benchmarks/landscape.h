// A search space whose times are known, and the tuner's search driven over it with no GPU.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <boost/lexical_cast.hpp>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>

#include "core/hash.h"
#include "tune/search/bayesian_search.h"

namespace shapetune::impl::tuning {

struct Landscape {
  std::string name;
  std::vector<Estimated> space;
  std::map<Choice, double> us;  // infinite for a candidate that failed

  void add(const Choice& choice, double estimate_us, double true_us) {
    space.push_back({choice, estimate_us});
    us[choice] = true_us;
  }

  /// The best speed among `tried`, as a share of the best of all.
  double share_of_best(const std::vector<Choice>& tried) const {
    double best = HUGE_VAL, found = HUGE_VAL;
    for (const auto& [choice, time] : us) best = std::min(best, time);
    for (const Choice& choice : tried) found = std::min(found, us.at(choice));
    return best / found;
  }
};

/// A header names the parameters and then `us`. Each row has their integer values and a time, which is empty
/// if that setting failed. The landscape has no estimates.
inline Landscape read_csv(const std::filesystem::path& file) {
  std::ifstream text(file);
  if (!text) throw std::runtime_error("cannot open " + file.string());
  int line_number = 0;
  const auto error = [&](std::string_view cause) {
    return std::runtime_error(fmt::format("{}:{}: {}", file.string(), line_number, cause));
  };
  Landscape landscape{file.stem().string()};
  std::vector<std::string> names, cells;
  for (std::string line; std::getline(text, line);) {
    boost::split(cells, boost::trim_copy(line), [](char c) { return c == ','; });
    if (++line_number == 1) {
      names = cells;
      if (names.size() < 2 || names.back() != "us") throw error("expected the parameters' names, then `us`");
      continue;
    }
    if (cells.size() != names.size()) throw error(fmt::format("expected {} values", names.size()));
    Choice choice{"kernel"};
    for (std::size_t i = 0; i + 1 < names.size(); ++i) {
      if (!boost::conversion::try_lexical_convert(cells[i], choice.params[names[i]])) {
        throw error(names[i] + " must be an integer");
      }
    }
    double us = HUGE_VAL;
    if (!cells.back().empty() && !(boost::conversion::try_lexical_convert(cells.back(), us) && us > 0)) {
      throw error("us must be a positive number, or empty");
    }
    if (landscape.us.contains(choice)) throw error("this setting is listed twice");
    landscape.add(choice, Estimated::unknown, us);
  }
  if (std::ranges::none_of(landscape.us, [](const auto& each) { return std::isfinite(each.second); })) {
    throw error("no setting has a time");
  }
  return landscape;
}

/// From 0 to 1.
inline double uniform(int seed, const std::string& what) {
  return double(hash64(fmt::format("{} {}", seed, what)) % 1000) / 1000;
}

/// Drives the search as a CandidateQueue does on a 16-core host, with no neighbours to start from, and
/// returns what it tried. Any seed but 0 puts each probe out by up to 1.5%.
inline std::vector<Choice> replay(const Landscape& landscape, std::optional<std::size_t> tries = std::nullopt,
                                  int noise_seed = 0) {
  BayesianSearch search(landscape.space, tries);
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

/// The share of the best speed that each seed reaches. A seed shuffles the space, whose order breaks the
/// search's ties.
inline std::vector<double> replay_seeds(Landscape landscape, std::size_t tries, int seeds) {
  std::vector<double> shares;
  for (int seed = 1; seed <= seeds; ++seed) {
    std::ranges::shuffle(landscape.space, std::mt19937(seed));
    shares.push_back(landscape.share_of_best(replay(landscape, tries)));
  }
  return shares;
}

}  // namespace shapetune::impl::tuning
