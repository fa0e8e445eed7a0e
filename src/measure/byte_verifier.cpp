// The Verifier for copies: every byte arrives, and no other changes. A source's bytes follow from their
// position, so a destination is checked without reading the source.

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <mutex>
#include <thread>
#include <utility>

#include "core/arithmetic.h"
#include "core/cpu.h"
#include "core/operand.h"
#include "measure/check_kernels.h"
#include "measure/verifier.h"

namespace shapetune::impl {
namespace {

using kernels::int64;
using kernels::uint64;
using kernels::uint8;

// A larger source keeps its contents from one check to the next; no staging buffer could still hold them.
constexpr int64 refill_limit = int64{256} << 20;

void in_parallel(int64 count, const std::function<void(int64 begin, int64 end)>& body) {
  constexpr int64 least_share = 1 << 18;
  if (count <= least_share) return body(0, count);
  const int64 share = std::max(ceil_div(count, usable_cores()), least_share);
  std::vector<std::jthread> threads;
  for (int64 begin = 0; begin < count; begin += share)
    threads.emplace_back(body, begin, std::min(begin + share, count));
}

/// Poisons the whole words of `bytes` for as long as they match the source from `from` on. Returns how many
/// bytes that was.
int64 accept_words(uint8* bytes, int64 count, uint64 seed, int64 from) {
  static_assert(std::endian::native == std::endian::little);
  const int shift = 8 * static_cast<int>(from & 7);
  int64 done = 0;
  for (; done + 8 <= count; done += 8) {
    const int64 word = (from + done) >> 3;
    uint64 got = 0, wanted = kernels::source_word(seed, word) >> shift;
    if (shift != 0) wanted |= kernels::source_word(seed, word + 1) << (64 - shift);
    std::memcpy(&got, bytes + done, 8);
    if (got != wanted) break;
    std::memset(bytes + done, kernels::poison, 8);
  }
  return done;
}

/// Checks the bytes from `begin` to `end`, and poisons them.
kernels::Mismatches compare_share(uint8* data, const kernels::compare_bytes::Args& args, int64 begin,
                                  int64 end) {
  kernels::Mismatches mismatches{};
  const uint64 seed = args.seed;
  const kernels::Walk &to = args.destination, &from = args.source;
  const int64 to_run = to.extents[to.rank - 1], to_step = to.strides[to.rank - 1];
  const int64 from_run = from.extents[from.rank - 1], from_step = from.strides[from.rank - 1];
  for (int64 index = begin; index < end;) {
    const int64 stop = std::min({end, index + to_run - index % to_run, index + from_run - index % from_run});
    int64 to_offset = to.offset(index), from_offset = args.source_start + from.offset(index);
    if (to_step == 1 && from_step == 1) {
      const int64 accepted = accept_words(data + to_offset, stop - index, seed, from_offset);
      index += accepted;
      to_offset += accepted;
      from_offset += accepted;
    }
    for (; index < stop; ++index, to_offset += to_step, from_offset += from_step) {
      const uint8 got = std::exchange(data[to_offset], kernels::poison);
      const uint8 wanted = kernels::source_byte(seed, from_offset);
      if (got != wanted && mismatches.wrong++ == 0)
        mismatches = {1, index, static_cast<double>(got), static_cast<double>(wanted)};
    }
  }
  return mismatches;
}

/// Leaves the region all poison, unless it finds a stray.
kernels::Mismatches compare_on_host(const Region& region, const kernels::compare_bytes::Args& args) {
  kernels::Mismatches mismatches{};
  std::mutex mutex;
  in_parallel(args.destination.count, [&](int64 begin, int64 end) {
    const kernels::Mismatches mine =
        compare_share(reinterpret_cast<uint8*>(region.data(0)), args, begin, end);
    const std::lock_guard lock(mutex);
    const uint64 wrong = mismatches.wrong + mine.wrong;
    if (mismatches.wrong == 0) mismatches = mine;
    mismatches.wrong = wrong;
  });
  in_parallel(region.bytes / 8, [&](int64 begin, int64 end) {
    const auto* const words = reinterpret_cast<const uint64*>(region.begin(0));
    const uint64* const stray =
        std::find_if(words + begin, words + end, [](uint64 word) { return ~word != 0; });
    if (stray == words + end) return;
    const std::lock_guard lock(mutex);
    if (mismatches.stray++ == 0) mismatches.stray_offset = (stray - words) * 8 + __builtin_ctzll(~*stray) / 8;
  });
  return mismatches;
}

const Region& first_region(const OperandSets& sets, Role role) {
  return *std::ranges::find(sets.regions(), role, [](const Region& region) { return region.operand.role; });
}

/// Host memory is filled and checked by the host's threads, the rest by kernels.
class ByteVerifier : public Verifier {
 public:
  ByteVerifier(const OperandSets& sets, Machine& machine);

  std::optional<std::string> check(const Run& run) override;
  void prepare_for_timing() override { is_poisoned_ = false; }

 private:
  void fill_source(int sets);
  void poison_destination();

  const OperandSets& sets_;
  const Region& source_;
  const Region& destination_;
  Machine& machine_;
  CheckKernels kernels_;
  kernels::uint64 seed_ = 0;
  bool is_poisoned_ = false;  // the whole destination, which may be gigabytes, and nothing has run since
};

ByteVerifier::ByteVerifier(const OperandSets& sets, Machine& machine)
    : sets_(sets),
      source_(first_region(sets, Role::input)),
      destination_(first_region(sets, Role::output)),
      machine_(machine),
      kernels_(machine) {
  fill_source(sets.count());
  poison_destination();
  is_poisoned_ = on_host(destination_.operand.memory);
}

void ByteVerifier::fill_source(int sets) {
  static std::atomic<uint64> seeds;
  seed_ = ++seeds;
  const kernels::fill_bytes::Args args{source_.bytes * sets / 8, seed_};
  if (!on_host(source_.operand.memory))
    return kernels_.run(check_kernel("fill_bytes"), args.words, args, source_.begin(0));
  machine_.synchronise();
  in_parallel(args.words, [&](int64 begin, int64 end) {
    auto* const words = reinterpret_cast<uint64*>(source_.begin(0));
    const uint64 seed = args.seed;
    for (int64 word = begin; word < end; ++word) words[word] = kernels::source_word(seed, word);
  });
}

void ByteVerifier::poison_destination() {
  if (!on_host(destination_.operand.memory))
    return machine_.set(destination_.begin(0), kernels::poison, destination_.bytes);
  machine_.synchronise();
  in_parallel(destination_.bytes, [&](int64 begin, int64 end) {
    std::memset(destination_.begin(0) + begin, kernels::poison, end - begin);
  });
}

std::optional<std::string> ByteVerifier::check(const Run& run) {
  if (source_.bytes < refill_limit) fill_source(1);
  if (!std::exchange(is_poisoned_, false)) poison_destination();
  machine_.synchronise();
  run(sets_.buffers(0));

  const kernels::compare_bytes::Args args{destination_.byte_walk(), source_.byte_walk(), source_.origin,
                                          seed_};
  if (on_host(destination_.operand.memory)) {
    machine_.synchronise();
    const kernels::Mismatches mismatches = compare_on_host(destination_, args);
    is_poisoned_ = mismatches.stray == 0;
    return describe(mismatches, destination_, "bytes");
  }
  kernels_.run(check_kernel("compare_bytes"), args.destination.count, args, destination_.data(0));
  return describe(kernels_.conclude(destination_), destination_, "bytes");
}

}  // namespace

std::unique_ptr<Verifier> make_byte_verifier(const OperandSets& sets, Machine& machine) {
  return std::make_unique<ByteVerifier>(sets, machine);
}

}  // namespace shapetune::impl
