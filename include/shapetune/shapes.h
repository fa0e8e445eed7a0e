// Shapes to tune, held in memory.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "shapetune/standard_library.h"

namespace shapetune {

/// What `tune` takes in place of a config's file. `Dispatcher::shapes_of` makes one from a program's calls.
class Shapes {
 public:
  /// The text of a config. Paths in it start from the working folder.
  explicit Shapes(std::string config) : config_(std::move(config)) {}

  const std::string& config() const { return config_; }

 private:
  friend class Dispatcher;

  std::string config_;
  std::shared_ptr<const void> inputs_;  // owns the temporary files that the config names
};

}  // namespace shapetune
