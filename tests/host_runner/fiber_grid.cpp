// The scheduler, and the barriers and asynchronous copies that fibers wait on.
#include "host_runner/fiber_grid.h"

#include <algorithm>
#include <array>
#include <boost/context/fiber.hpp>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>

#include "shapetune/error.h"

extern "C" void __asan_unpoison_memory_region(void const volatile* address, std::size_t size);

namespace shapetune::host_runner {
namespace {

namespace context = boost::context;

constexpr int poison = 0xff;
constexpr std::size_t stack_bytes = 256 << 10;

Dim dim_of(const impl::Dim3& dims) {
  return {static_cast<unsigned>(dims.x), static_cast<unsigned>(dims.y), static_cast<unsigned>(dims.z)};
}

Dim place_of(std::size_t index, const Dim& size) {
  return {static_cast<unsigned>(index % size.x), static_cast<unsigned>(index / size.x % size.y),
          static_cast<unsigned>(index / size.x / size.y)};
}

/// Hands out the stack kept for one thread index.
struct KeptStack {
  unsigned index;

  context::stack_context allocate() const {
    static std::array<std::unique_ptr<char[]>, 1024> stacks;
    if (!stacks.at(index)) stacks[index].reset(new char[stack_bytes]);
    context::stack_context stack;
    stack.size = stack_bytes;
    stack.sp = stacks[index].get() + stack_bytes;
    return stack;
  }
  void deallocate(context::stack_context&) const {}
};

struct Copy {
  void* to;
  const void* from;
  std::size_t bytes;
  std::size_t bytes_read;
  int group = 0;

  void land() const {
    std::memset(to, 0, bytes);
    if (bytes_read > 0) std::memcpy(to, from, bytes_read);
  }
};

/// One thread's copies, in the groups that it committed.
struct CopyQueue {
  std::vector<Copy> copies;
  int committed = 0;

  void add(Copy copy) {
    copy.group = committed;
    copies.push_back(copy);
  }
  void land_all_but(int groups) {
    std::erase_if(copies, [&](const Copy& copy) {
      const bool due = copy.group < committed - groups;
      if (due) copy.land();
      return due;
    });
  }
};

class Block final : public Runtime {
 public:
  Block(Entry entry, const impl::Launch& launch, void* const* arguments, Dim index)
      : threads_(launch.block.count()),
        warps_((threads_.size() + 31) / 32),
        live_(static_cast<int>(threads_.size())) {
    block = index;
    block_size = dim_of(launch.block);
    grid_size = dim_of(launch.grid);
    void* memory = nullptr;
    if (posix_memalign(&memory, 1024, launch.shared_bytes) != 0) throw std::bad_alloc();
    shared = static_cast<unsigned char*>(std::memset(memory, poison, launch.shared_bytes));
    for (unsigned t = 0; t < threads_.size(); ++t) {
      warps_[t / 32].live |= 1U << t % 32;
      threads_[t].fiber = {std::allocator_arg, KeptStack{t}, [=, this](context::fiber&& caller) {
                             threads_[t].scheduler = std::move(caller);
                             entry(this, arguments);
                             warps_[t / 32].live &= ~(1U << t % 32);
                             --live_;
                             ++events_;
                             return std::move(threads_[t].scheduler);
                           }};
    }
  }

  ~Block() {
    // Fibers that never finished cannot be unwound through a kernel, so they are dropped where they stand.
    for (unsigned t = 0; t < threads_.size(); ++t) {
      if (!threads_[t].fiber) continue;
      new (&threads_[t].fiber) context::fiber;
      __asan_unpoison_memory_region(static_cast<char*>(KeptStack{t}.allocate().sp) - stack_bytes,
                                    stack_bytes);
    }
    std::free(shared);
  }

  void run(bool backwards) {
    while (live_ > 0) {
      const long before = events_;
      for (unsigned w = 0; w < warps_.size(); ++w) run_warp(backwards ? warps_.size() - 1 - w : w, backwards);
      if (events_ == before)
        throw Error(ErrorCode::cuda, "deadlock: every thread that is left waits at a barrier");
    }
  }

  int sync_threads(int id, int count, bool vote) override {
    ThreadBarrier& barrier = thread_barriers_.at(id);
    const long phase = barrier.phase;
    ++barrier.arrived;
    barrier.votes += vote ? 1 : 0;
    wait_until([&] { return barrier.phase != phase || barrier.arrived == (count > 0 ? count : live_); });
    if (barrier.phase == phase) barrier = {.phase = phase + 1, .last_votes = barrier.votes};
    return barrier.last_votes;
  }

  const Lanes& exchange(unsigned mask, const void* mine, int bytes) override {
    Warp& warp = warps_[rank / 32];
    const unsigned lane = rank % 32;
    if ((mask >> lane & 1) == 0) fail("a lane is missing from the mask of its own warp-wide call");
    Meeting& meeting = warp.meetings[mask];
    const long phase = meeting.phase;
    Lanes& lanes = meeting.lanes[phase % 2];  // a lane can be one exchange ahead of the others, never two
    if (bytes > 0) std::memcpy(lanes.bytes[lane], mine, bytes);
    meeting.arrived |= 1U << lane;
    wait_until([&] { return meeting.phase != phase || meeting.arrived == (mask & warp.live); });
    if (meeting.phase == phase) meeting.arrived = 0, ++meeting.phase;
    return lanes;
  }

  void copy_async(void* to, const void* from, int bytes, int bytes_read) override {
    const auto misaligned = [&](const void* at) { return reinterpret_cast<std::uintptr_t>(at) % bytes != 0; };
    if (misaligned(to) || (bytes_read > 0 && misaligned(from))) fail("an asynchronous copy is misaligned");
    std::memset(to, poison, bytes);
    self().loads.add({to, from, static_cast<std::size_t>(bytes), static_cast<std::size_t>(bytes_read)});
  }
  void commit_copies() override { ++self().loads.committed; }
  void wait_for_copies(int pending) override { self().loads.land_all_but(pending); }

  void fail(const char* reason) override {
    failure_ = reason;
    wait_until([] { return false; });
  }

 private:
  struct Thread {
    context::fiber fiber, scheduler;
    CopyQueue loads;
  };
  struct Meeting {
    unsigned arrived = 0;
    long phase = 0;
    std::array<Lanes, 2> lanes{};
  };
  struct Warp {
    unsigned live = 0;
    std::map<unsigned, Meeting> meetings;  // by mask
  };
  struct ThreadBarrier {
    int arrived = 0, votes = 0;
    long phase = 0;
    int last_votes = 0;
  };

  Thread& self() { return threads_[rank]; }

  template <class Condition>
  void wait_until(Condition done) {
    ++events_;
    for (Thread& mine = self(); !done();) mine.scheduler = std::move(mine.scheduler).resume();
    ++events_;
  }

  void run_warp(unsigned warp, bool backwards) {
    for (long before = -1; events_ != before;) {
      before = events_;
      for (unsigned lane = 0; lane < 32; ++lane) {
        rank = warp * 32 + (backwards ? 31 - lane : lane);
        thread = place_of(rank, block_size);
        if (rank >= threads_.size() || !self().fiber) continue;
        self().fiber = std::move(self().fiber).resume();
        if (failure_ != nullptr) throw Error(ErrorCode::cuda, failure_);
      }
    }
  }

  std::vector<Thread> threads_;
  std::vector<Warp> warps_;
  std::array<ThreadBarrier, 16> thread_barriers_{};
  int live_;
  long events_ = 0;  // counts whatever could let a waiting thread go on
  const char* failure_ = nullptr;
};

}  // namespace

void run_grid(Entry entry, const impl::Launch& launch, const kernels::Buffers& buffers, bool backwards) {
  const std::size_t blocks = launch.grid.count();
  if (blocks == 0 || launch.block.count() < 1 || launch.block.count() > 1024) {
    throw Error(ErrorCode::cuda, "the launch has an empty grid or a block that no GPU takes");
  }
  const auto arguments = launch.argument_addresses(buffers);
  for (std::size_t turn = 0; turn < blocks; ++turn) {
    const Dim where = place_of(backwards ? blocks - 1 - turn : turn, dim_of(launch.grid));
    Block(entry, launch, arguments.data(), where).run(backwards);
  }
}

}  // namespace shapetune::host_runner
