// What a kernel that was compiled for the CPU asks of the runner. It includes nothing, to compile quickly.
#pragma once

namespace shapetune::host_runner {

struct Dim {
  unsigned x, y, z;
};

/// What each lane of a warp gave to an exchange.
struct Lanes {
  static constexpr int max_bytes = 128;
  alignas(16) unsigned char bytes[32][max_bytes];
};

class Runtime {
 public:
  Dim thread{}, block{}, block_size{}, grid_size{};
  unsigned rank = 0;  // of the thread in its block
  unsigned char* shared = nullptr;

  /// Barrier 0 with a count of 0 is the whole block's. Gives how many threads passed a true `vote`.
  virtual int sync_threads(int barrier, int count, bool vote) = 0;
  /// Waits for the lanes of `mask`. The result holds until this thread's next exchange.
  virtual const Lanes& exchange(unsigned mask, const void* mine, int bytes) = 0;

  // Asynchronous copies poison their target at once and land as late as they may, so that a read too early
  // or a reuse too soon shows.
  virtual void copy_async(void* to, const void* from, int bytes, int bytes_read) = 0;
  virtual void commit_copies() = 0;
  virtual void wait_for_copies(int pending) = 0;

  /// Ends the launch with an error.
  virtual void fail(const char* reason) = 0;

 protected:
  ~Runtime() = default;
};

using Entry = void (*)(Runtime* runtime, void* const* arguments);

}  // namespace shapetune::host_runner
