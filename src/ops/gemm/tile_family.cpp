// Rates every Scheme of a family with the model, and keeps a varied few of the best.
#include "ops/gemm/tile_family.h"

#include <fmt/core.h>

#include <algorithm>

namespace shapetune::impl::gemm {
namespace {

constexpr std::size_t most_choices = 40;
constexpr double most_slowdown = 2.5;  // the model is seldom further out

}  // namespace

std::vector<Choice> TileFamily::choices(const Problem& problem, const GpuLimits& gpu) const {
  const Product product = arranged(product_of(problem));
  if (product.k == 0) return {};
  std::vector<Rated> rated;
  std::optional<TileScheme> planned;
  TilePlan tile_plan{};
  for (const Scheme& scheme : schemes(product, gpu)) {
    if (early_objection(product, scheme, gpu)) continue;
    if (planned != static_cast<const TileScheme&>(scheme)) tile_plan = plan(product, scheme, gpu);
    planned = static_cast<const TileScheme&>(scheme);
    const Candidate candidate{product, scheme, tile_plan, gpu};
    if (!misfit(candidate)) rated.push_back({scheme, time_us(candidate)});
  }
  return shortlist(std::move(rated));
}

/// Schemes that are alike share the model's errors, so each one taken makes its like less worth timing.
std::vector<Choice> TileFamily::shortlist(std::vector<Rated> rated) const {
  const auto sooner = [](const Rated& x, const Rated& y) { return x.us < y.us; };
  if (rated.empty()) return {};
  const double limit = most_slowdown * std::min_element(rated.begin(), rated.end(), sooner)->us;
  std::erase_if(rated, [&](const Rated& one) { return one.us > limit; });

  const std::span<const Parameter> all = parameters();
  std::vector<Choice> chosen;
  while (!rated.empty() && chosen.size() < most_choices) {
    const Scheme taken = std::min_element(rated.begin(), rated.end(), sooner)->scheme;
    Choice& choice = chosen.emplace_back(Choice{std::string(name()), {}});
    for (const Parameter& parameter : all) choice.params[parameter.name] = taken.*parameter.member;

    const auto differences = [&](const Rated& other) {
      return std::count_if(all.begin(), all.end(), [&](const Parameter& parameter) {
        return other.scheme.*parameter.member != taken.*parameter.member;
      });
    };
    std::erase_if(rated, [&](const Rated& other) { return differences(other) == 0; });
    for (Rated& other : rated) {
      const bool same_tile = other.scheme.tile_m == taken.tile_m && other.scheme.tile_n == taken.tile_n;
      const double shared_error = (same_tile ? 0.006 : 0) + (other.scheme.unit == taken.unit ? 0.003 : 0);
      other.us *= 1 + shared_error + 0.1 / static_cast<double>(1 << differences(other));
    }
  }
  return chosen;
}

Scheme TileFamily::scheme_of(const Choice& choice) const {
  Scheme scheme;
  for (const Parameter& parameter : parameters()) scheme.*parameter.member = choice[parameter.name];
  return scheme;
}

std::optional<std::string> TileFamily::early_objection(const Product& product, const Scheme& scheme,
                                                       const GpuLimits& gpu) const {
  for (const auto& [name, member, least, most] : parameters()) {
    if (scheme.*member < least || scheme.*member > most)
      return fmt::format("{} must be from {} to {}", name, least, most);
  }
  if (auto objection = tile_objection(product, scheme, gpu)) return objection;
  if (tile_count(product, scheme) > most_tiles) return "there would be too many tiles";
  return scheme_objection(product, scheme);
}

std::optional<std::string> TileFamily::objection(const Problem& problem, const Choice& choice,
                                                 const GpuLimits& gpu) const {
  const Product product = arranged(product_of(problem));
  const Scheme scheme = scheme_of(choice);
  if (choice.params.size() != parameters().size()) return "it has a parameter that the family does not know";
  if (auto objection = early_objection(product, scheme, gpu)) return objection;
  return misfit({product, scheme, plan(product, scheme, gpu), gpu});
}

double TileFamily::estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const {
  const Product product = arranged(product_of(problem));
  const Scheme scheme = scheme_of(choice);
  return time_us({product, scheme, plan(product, scheme, gpu), gpu});
}

Recipe TileFamily::recipe(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const {
  const Product product = arranged(product_of(problem));
  const Scheme scheme = scheme_of(choice);
  return launches({product, scheme, plan(product, scheme, gpu), gpu});
}

}  // namespace shapetune::impl::gemm
