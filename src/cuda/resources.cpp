// A context's shared state, and the one way that Plans are run.
#include "cuda/resources.h"

#include "cuda/device.h"

namespace shapetune::impl {

Resources::Resources(int device, ResourceOptions options)
    : device_(device), gpu_(query_limits(device)), options_(options) {}

Resources::Holder& Resources::holder_for(std::type_index type) {
  const std::lock_guard lock(mutex_);
  return holders_[type];
}

void launch(const Plan& plan, const kernels::Buffers& buffers, cudaStream_t stream, Resources& resources) {
  Workspaces::reclaim(stream);
  const std::size_t bytes = plan.workspace_bytes();
  if (bytes == 0 || buffers.workspace != nullptr) return plan.run(buffers, stream, resources);
  const Workspaces::Lease lease = resources.workspaces().lease(stream, bytes);
  kernels::Buffers with_workspace = buffers;
  with_workspace.workspace = lease.data;
  plan.run(with_workspace, stream, resources);
}

}  // namespace shapetune::impl
