// Picks the kind of Verifier that a Problem's reference calls for.
#include "measure/verifier.h"

#include "measure/byte_verifier.h"
#include "measure/number_verifier.h"

namespace shapetune::impl {
namespace {

bool moves_bytes(const Problem& problem) {
  return problem.operation().reference(problem, Pattern::random).recipe.launches.empty();
}

}  // namespace

std::unique_ptr<Verifier> make_verifier(const Problem& problem, const OperandSets& sets, Machine& machine) {
  if (moves_bytes(problem)) return std::make_unique<ByteVerifier>(sets, machine);
  return std::make_unique<NumberVerifier>(problem, sets, machine);
}

std::vector<KernelSource> verifier_kernels(const Problem& problem) {
  return moves_bytes(problem) ? ByteVerifier::kernels_for() : NumberVerifier::kernels_for(problem);
}

}  // namespace shapetune::impl
