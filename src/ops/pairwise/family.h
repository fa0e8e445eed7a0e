// What the pairwise families have in common: one function drafts a Choice's objection, time and Recipe
// together.
#pragma once

#include "cuda/kernel.h"
#include "ops/pairwise/cost_model.h"
#include "ops/pairwise/description.h"

namespace shapetune::impl::pairwise {

class Draft {
 public:
  Draft(const Pairing& pairing, const GpuLimits& gpu) : pairing(pairing), gpu(gpu) {}

  const Pairing& pairing;
  const GpuLimits& gpu;
  std::optional<std::string> objection;
  double us = 0;
  Recipe recipe;

  /// Returns `condition`, and objects unless it holds.
  bool require(bool condition, std::string_view otherwise);

  /// Appends a launch of `pairwise/<name>.cuh`, with launch bounds that keep it to the Load's registers.
  template <class Config, class KernelArgs>
  void launch(const std::string& name, const Config& config, const Load& load, const KernelArgs& args) {
    const int blocks = std::max(gpu.resident_blocks(load.threads, load.shared_bytes, load.registers), 1);
    launch(kernel_source("pairwise/" + name + ".cuh", "pairwise_" + name, config, load.threads, blocks), load,
           bytes_of(args));
  }
  void launch(KernelSource kernel, const Load& load, std::vector<std::byte> args);

  /// The same for a kernel that finds its tile with `place_of_block`. It sets the Load's blocks.
  template <class Config, class KernelArgs>
  void launch_tiles(const std::string& name, const Config& config, Load load, const KernelArgs& args) {
    load.blocks = blocks_of(args.grid);
    launch(name, config, load, args);
    unfold(args.grid);
  }

  /// Appends the pass that writes each row's summary, if the metric has one.
  void summarise(bool builtin = false);

  /// Makes room for partial results after the summaries.
  void reserve_partials(double bytes, bool optional);

  /// Arguments for a kernel whose blocks take tiles of this size.
  Args tiled_args(std::int64_t tile_m, std::int64_t tile_n) const;
  std::int64_t blocks_of(const Grid& grid) const;

 private:
  void unfold(const Grid& grid);
};

struct Parameter {
  std::string_view name;
  int least;
  int most;
  bool power_of_two = false;
};

class PairwiseFamily : public KernelFamily {
 public:
  std::vector<Choice> choices(const Problem& problem, const GpuLimits& gpu) const final;
  std::optional<std::string> objection(const Problem& problem, const Choice& choice,
                                       const GpuLimits& gpu) const final;
  double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const final;
  Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const final;

 protected:
  /// Values in the order of the parameters.
  using Values = std::vector<int>;

  /// Of the valid candidates, the `most_choices` with the lowest estimates are listed.
  PairwiseFamily(std::string_view name, std::vector<Parameter> parameters, std::size_t most_choices)
      : name_(name), parameters_(std::move(parameters)), most_choices_(most_choices) {}

  std::string_view name() const final { return name_; }

  /// Why no Choice of this family can run it; null if one may.
  virtual const char* unsuited(const Pairing& pairing) const = 0;
  virtual std::vector<Values> candidates(const Pairing& pairing, const GpuLimits& gpu) const = 0;
  /// Each parameter is within its range.
  virtual void draft(Draft& draft, const Choice& choice) const = 0;

 private:
  Draft drafted(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const;

  std::string_view name_;
  std::vector<Parameter> parameters_;
  std::size_t most_choices_;
};

/// The least power of two that is at least `value`, but no more than `most`.
int power_of_two_for(std::int64_t value, int most);

}  // namespace shapetune::impl::pairwise
