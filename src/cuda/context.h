// CUDA contexts. Memory, events and library handles belong to one, and end with it when the program resets
// the device or destroys the context.
#pragma once

#include <functional>
#include <mutex>
#include <optional>

struct CUctx_st;

namespace shapetune::impl {

/// There is one object for each context that was ever used, and it is never destroyed, so its address
/// identifies the context. Thread-safe.
class Context {
 public:
  /// This thread's. If it has none, the current device's primary context becomes current.
  static Context& current();

  int device() const { return device_; }

  /// Call it before making something that `release` will destroy.
  Context& watch();
  /// False once a watched context is gone; also in a forked child, and late in the process's exit.
  bool is_alive() const;
  /// Calls `destroy` with this context current, unless the context is gone.
  void release(const std::function<void()>& destroy) const;

 private:
  Context(CUctx_st* handle, int device) : handle_(handle), device_(device) {}

  CUctx_st* handle_;
  int device_;
  // A destroyed context's handle dangles, so no call may ask about it. An allocation ends with its context,
  // and its id is never used again.
  mutable std::mutex mutex_;
  void* sentinel_ = nullptr;
  std::optional<unsigned long long> sentinel_id_;
};

/// Null if this thread has no context. It makes none.
CUctx_st* current_context_handle();

/// Makes a GPU current while it lives.
class DeviceScope {
 public:
  explicit DeviceScope(int device);
  ~DeviceScope();
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;

 private:
  // The context rather than the device: it may not be the device's primary one, and going back to a device
  // would make a context there, at a cost of hundreds of megabytes, even if the program never uses it.
  std::optional<CUctx_st*> previous_;
};

}  // namespace shapetune::impl
