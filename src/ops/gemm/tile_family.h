// What the two tuned families share: Choices to and from Schemes, and the way from many Schemes to a few.
#pragma once

#include <span>

#include "cuda/kernel.h"
#include "ops/gemm/tile_plan.h"

namespace shapetune::impl::gemm {

class TileFamily : public KernelFamily {
 public:
  std::vector<Choice> choices(const Problem& problem, const GpuLimits& gpu) const final;
  std::optional<std::string> objection(const Problem& problem, const Choice& choice,
                                       const GpuLimits& gpu) const final;
  double estimate_us(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const final;
  Recipe recipe(const Problem& problem, const Choice& choice, const GpuLimits& gpu) const final;

 protected:
  struct Parameter {
    const char* name;
    int Scheme::*member;
    int least, most;
  };

  /// A Scheme with its arranged product and its tile.
  struct Candidate {
    const Product& product;
    const Scheme& scheme;
    const TilePlan& plan;
    const GpuLimits& gpu;
  };

  virtual std::span<const Parameter> parameters() const = 0;
  /// May hold Schemes that draw an objection. Those with the same tile should be neighbours.
  virtual std::vector<Scheme> schemes(const Product& product, const GpuLimits& gpu) const = 0;
  /// What is known to be wrong before the tile is planned.
  virtual std::optional<std::string> scheme_objection(const Product& product, const Scheme& scheme) const = 0;
  virtual TilePlan plan(const Product& product, const Scheme& scheme, const GpuLimits& gpu) const {
    return plan_tile(product, scheme, gpu);
  }
  virtual std::optional<std::string> misfit(const Candidate& candidate) const = 0;
  virtual double time_us(const Candidate& candidate) const = 0;
  virtual Recipe launches(const Candidate& candidate) const = 0;

 private:
  struct Rated {
    Scheme scheme;
    double us;
  };

  Scheme scheme_of(const Choice& choice) const;
  std::optional<std::string> early_objection(const Product& product, const Scheme& scheme,
                                             const GpuLimits& gpu) const;
  std::vector<Choice> shortlist(std::vector<Rated> rated) const;
};

}  // namespace shapetune::impl::gemm
