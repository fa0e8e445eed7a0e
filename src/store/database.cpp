// Decides which of two entries for one Problem is kept.
#include "store/database.h"

#include <algorithm>

#include "core/user_kernel.h"
#include "store/entry_text.h"

namespace shapetune::impl {
namespace {

bool share_recipes(const Entry& x, const Entry& y) {
  constexpr std::size_t pitch = recipe_hash_digits + 1;
  const auto has_a_hash_each = [](const Entry& entry) {
    return entry.provenance.kernels.size() + 1 == pitch * entry.leaders.size();
  };
  if (!has_a_hash_each(x) || !has_a_hash_each(y)) return x.provenance.kernels == y.provenance.kernels;
  const auto hash = [](const Entry& entry, std::size_t leader) {
    return entry.provenance.kernels.substr(leader * pitch, recipe_hash_digits);
  };
  // An edit of a user's kernel changes all its Recipes, and only a shared leader can show that there was
  // none.
  bool are_alike = !x.problem.has(kernel_key.name);
  for (std::size_t i = 0; i < x.leaders.size(); ++i) {
    for (std::size_t j = 0; j < y.leaders.size(); ++j) {
      if (x.leaders[i].choice != y.leaders[j].choice) continue;
      if (hash(x, i) != hash(y, j)) return false;
      are_alike = true;
    }
  }
  return are_alike;
}

}  // namespace

bool supersedes(const Entry& x, const Entry& y) {
  if (x.search != y.search) return x.search > y.search;
  if (x.measured_at != y.measured_at) return x.measured_at > y.measured_at;
  const double x_us = x.leaders.front().timing.us;
  const double y_us = y.leaders.front().timing.us;
  if (x_us != y_us) return x_us < y_us;
  return entry_line(x) < entry_line(y);
}

bool have_like_conditions(const Entry& x, const Entry& y) {
  Provenance rest = y.provenance;
  rest.kernels = x.provenance.kernels;
  return x.cache == y.cache && x.provenance == rest && share_recipes(x, y);
}

void apply_later(Database& database, Entry entry) {
  const auto [place, is_first] = database.entries.try_emplace(to_text(entry.problem));
  Entry& kept = place->second;
  const auto is_winner = [&](const Failure& failure) {
    return failure.choice == kept.leaders.front().choice;
  };
  if (is_first || entry.search >= kept.search || !have_like_conditions(entry, kept) ||
      std::any_of(entry.failures.begin(), entry.failures.end(), is_winner)) {
    kept = std::move(entry);
  }
}

std::vector<Database> merge(std::vector<Database> databases) {
  std::map<std::string, Database> models;
  for (Database& database : databases) {
    const auto [model, is_first] = models.try_emplace(database.gpu.name);
    Database& merged = model->second;
    // Cards of one model can differ a little, for example in the memory that their drivers report.
    if (is_first || gpu_line(database.gpu) < gpu_line(merged.gpu)) merged.gpu = database.gpu;
    merged.entries.merge(database.entries);  // leaves behind those whose Problem is there already
    for (auto& [key, entry] : database.entries) {
      Entry& kept = merged.entries.at(key);
      if (supersedes(entry, kept)) kept = std::move(entry);
    }
  }
  std::vector<Database> result;
  result.reserve(models.size());
  for (auto& [name, database] : models) result.push_back(std::move(database));
  return result;
}

}  // namespace shapetune::impl
