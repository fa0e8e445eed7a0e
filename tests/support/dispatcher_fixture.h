// The base of the tests that call a Dispatcher on a GPU.
#pragma once

#include <functional>
#include <string>

#include "shapetune/dispatcher.h"
#include "support/gpu_fixture.h"
#include "support/paths.h"
#include "support/product.h"

namespace shapetune::impl {

class DispatcherOnGpu : public GpuTest {
 protected:
  /// That of a Product with no offset, whose operands each fill a multiple of 16 bytes.
  static Problem problem_for(const Product& product);
  /// The best that the cost model expects of those that need the compiler.
  static Choice compiled_choice(const Problem& problem);

  /// Writes a database in which this Choice won, and gives its path.
  std::string database_with(const Problem& problem, const Choice& winner) const;
  /// A dispatcher whose database makes this product use a workspace, and which compiles nothing more.
  Dispatcher with_workspace(const Product& product) const;

  /// Captures in the strictest mode, and throws if the capture was broken.
  static OwnedGraphExec captured(cudaStream_t stream, const std::function<void()>& enqueue);

  const TemporaryFolder folder;
};

}  // namespace shapetune::impl
