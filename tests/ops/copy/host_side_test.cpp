// The row loops, the pipeline and the thread pool. This file is also built under ThreadSanitizer.
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <future>
#include <stdexcept>
#include <thread>

#include "layouts.h"
#include "ops/copy/host/pieces.h"
#include "ops/copy/host/pipeline.h"

namespace shapetune::impl::copy {
namespace {

/// A bus with a thread of its own for each transfer, so that a transfer is as concurrent as a real one.
class ThreadLink : public Link {
 public:
  ThreadLink(bool uploads, unsigned char* far) : uploads_(uploads), far_(far) {}

  void start(int ticket, std::int64_t begin, std::int64_t end, std::byte* staged) override {
    EXPECT_EQ(begin, std::exchange(end_, end));
    EXPECT_FALSE(transfers_[ticket].valid()) << "the ticket is still in use";
    if (end > fails_past) throw std::runtime_error("the bus failed");
    transfers_[ticket] = std::async(std::launch::async, [this, begin, end, staged] {
      uploads_ ? std::memcpy(far_ + begin, staged, end - begin)
               : std::memcpy(staged, far_ + begin, end - begin);
    });
  }

  bool has_finished(int ticket) override {
    if (transfers_[ticket].wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
    transfers_[ticket].get();
    return true;
  }

  std::int64_t fails_past = INT64_MAX;

 private:
  bool uploads_;
  unsigned char* far_;
  std::int64_t end_ = 0;
  std::future<void> transfers_[max_transfers_in_flight];
};

Layout with_packed(Layout layout, Side side) {
  std::int64_t pitch = layout.width;
  for (auto axis = layout.axes.rbegin(); axis != layout.axes.rend(); ++axis) {
    (*axis).*side = std::exchange(pitch, pitch * axis->extent);
  }
  return layout;
}

bool stages_right(const Layout& any, bool uploads, std::int64_t ring_bytes, Stores stores, ThreadTeam team) {
  const Layout layout = with_packed(any, uploads ? &Axis::dst : &Axis::src);
  Arrays arrays(layout);
  std::vector<std::byte> ring(ring_bytes);
  {
    ThreadLink link(uploads, uploads ? arrays.dst() : arrays.src());
    run_pipeline({layout, uploads, as_bytes(uploads ? arrays.src() : arrays.dst()), ring.data(), ring_bytes,
                  stores, !uploads},
                 link, team);
    if (uploads) std::fill(arrays.src_bytes.begin(), arrays.src_bytes.end(), 0);  // the caller's again
  }
  return arrays.is_right();
}

/// The state letter of each of the pool's threads.
std::string pool_thread_states() {
  std::string states;
  for (const auto& task : std::filesystem::directory_iterator("/proc/self/task")) {
    std::string id, name, state;
    std::ifstream(task.path() / "stat") >> id >> name >> state;
    if (name == "(shapetune-copy)") states += state;
  }
  return states;
}

bool pool_settles_at(const std::string& states) {
  for (int tries = 0; tries < 2000 && pool_thread_states() != states; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return pool_thread_states() == states;
}

void gather_helpers(ThreadPool& pool, int count) {
  std::atomic<int> present = 0;
  const auto wait_for_all = [&] {
    while (present < count) std::this_thread::yield();
  };
  pool.run(count, wait_for_all, [&] { ++present; });
}

TEST(CopyRows, EveryWidthAndPitchMovesTheRowsAndNothingElse) {
  std::vector<std::int64_t> widths{31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 1001, 2048, 2049, 5000};
  for (int width = 1; width <= 17; ++width) widths.push_back(width);
  std::mt19937 random(1);
  for (const std::int64_t width : widths) {
    for (const std::int64_t pitch : {width + 1, width + 5, 2 * width, width + 64, -width}) {
      for (const Axis rows : {Axis{0, width, pitch}, Axis{0, pitch, width}, Axis{0, pitch, pitch}}) {
        const Layout layout{
            width, {{draw(random, 1, 9) + 6000 / width, rows.dst, rows.src}}, 1 << draw(random, 0, 4)};
        for (const Stores stores : {Stores::cached, Stores::streaming}) {
          Arrays arrays(layout);
          copy_rows(
              {as_bytes(arrays.dst()), as_bytes(arrays.src()), width, layout.rows(), rows.dst, rows.src},
              stores);
          finish_stores();
          ASSERT_TRUE(arrays.is_right()) << describe(layout);
        }
      }
    }
  }
}

TEST(CopyOnHost, RandomLayoutsMatchAPlainLoop) {
  ThreadPool pool(3);
  std::mt19937 random(2);
  for (int trial = 0; trial < 150; ++trial) {
    const Layout layout = simplify({random_layout(random, trial % 10 == 0 ? 400'000 : 8000)}).layout;
    Arrays arrays(layout);
    copy_on_host(layout, as_bytes(arrays.dst()), as_bytes(arrays.src()), static_cast<Stores>(trial / 10 % 2),
                 {&pool, 3});
    ASSERT_TRUE(arrays.is_right()) << describe(layout);
  }
}

TEST(CopyPipeline, RandomLayoutsPassThroughSmallRings) {
  ThreadPool pool(3);
  std::mt19937 random(3);
  for (int trial = 0; trial < 80; ++trial) {
    const Layout layout = random_layout(random, 30'000);
    ASSERT_TRUE(stages_right(layout, trial % 2 == 0, pick(random, {4096, 16384}),
                             static_cast<Stores>(trial / 2 % 2), {&pool, 3}))
        << describe(layout);
  }
}

TEST(CopyPipeline, AnyNumberOfThreadsGivesTheSameBytes) {
  const Layout layout{1001, {{2000, 1027, 1027}}};
  for (const int helpers : {0, 1, 15}) {
    ThreadPool pool(helpers);
    for (const bool uploads : {true, false}) {
      EXPECT_TRUE(stages_right(layout, uploads, 1 << 18, Stores::streaming, {&pool, helpers})) << helpers;
    }
  }
}

TEST(CopyPipeline, SeveralCallersShareOnePool) {
  ThreadPool pool(3);
  std::vector<std::future<bool>> callers;
  for (const bool uploads : {true, false, true, false}) {
    callers.push_back(std::async(std::launch::async, [&pool, uploads] {
      return stages_right({64, {{10'000, 100, 100}}}, uploads, 1 << 16, Stores::cached, {&pool, 2});
    }));
  }
  for (auto& caller : callers) EXPECT_TRUE(caller.get());
}

TEST(CopyPipeline, AFailedTransferReachesTheCallerAndFreesTheHelpers) {
  ThreadPool pool(3);
  const Layout layout{1 << 21};
  Arrays arrays(layout);
  std::vector<std::byte> ring(1 << 16);
  ThreadLink link(true, arrays.dst());
  link.fails_past = 1 << 20;
  EXPECT_THROW(run_pipeline({layout, true, as_bytes(arrays.src()), ring.data(), 1 << 16, Stores::cached},
                            link, {&pool, 3}),
               std::runtime_error);
  gather_helpers(pool, 3);
}

TEST(CopyThreadPool, StartsOnlyTheThreadsAskedForAndLetsThemSleep) {
  ThreadPool pool(4);
  EXPECT_TRUE(stages_right({1000}, true, 4096, Stores::cached, {&pool, 4}));
  EXPECT_TRUE(stages_right({1 << 20}, true, 1 << 18, Stores::cached, {&pool, 0}));
  EXPECT_TRUE(pool_settles_at("")) << "neither a small copy nor one without help needs a thread";
  gather_helpers(pool, 2);
  EXPECT_TRUE(pool_settles_at("SS"));
  gather_helpers(pool, 4);
  EXPECT_TRUE(pool_settles_at("SSSS"));
}

TEST(CopyThreadPool, FollowsTheAffinityMask) {
  std::thread([] {
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET(sched_getcpu(), &one_core);
    ASSERT_EQ(sched_setaffinity(0, sizeof(one_core), &one_core), 0);
    EXPECT_EQ(ThreadPool::shared()->size(), 0);
  }).join();
}

TEST(CopyThreadPool, AForkedChildCopiesAloneAndCanExit) {
  auto pool = std::make_unique<ThreadPool>(2);
  gather_helpers(*pool, 2);
  const Layout layout{1 << 20};
  Arrays arrays(layout);
  const pid_t child = fork();
  if (child == 0) {
    alarm(20);
    copy_on_host(layout, as_bytes(arrays.dst()), as_bytes(arrays.src()), Stores::cached, {pool.get(), 2});
    pool.reset();
    _exit(arrays.is_right() ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace shapetune::impl::copy
