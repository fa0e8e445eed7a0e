// Lists the runs and pitches that an operand's strides allow, and weighs copying against bank conflicts.
#include "ops/gemm/images.h"

#include <limits>

#include "core/arithmetic.h"

namespace shapetune::impl::gemm {
namespace {

using kernels::size_of;
using kernels::gemm::chunk_bytes;
using kernels::gemm::Runs;

constexpr int paddings = 8;  // chunks in a row of the banks

int span_of(const Image& image, int matrices) {
  return (matrices - 1) * image.matrix_pitch + (image.lines - 1) * image.line_pitch + image.width;
}

/// Whether `count` stretches of `length` are worth moving as one range.
bool is_dense(const Blocks& blocks, int count, int length, std::int64_t stride) {
  if (count == 1) return true;
  if (blocks.written) return stride == length;
  return stride >= (blocks.zero_past_k ? length : 0) && stride <= length + std::max(length / 2, 1);
}

/// The least pitch that is `stride` modulo a chunk and gives each run of `length` chunks of its own.
int least_pitch(const Blocks& blocks, int length, std::int64_t stride, int outer_alignment) {
  const int size = size_of(blocks.type), per_chunk = chunk_bytes / size;
  const int alignment = std::min(outer_alignment, alignment_of(static_cast<std::uint64_t>(stride * size)));
  int pitch = length + static_cast<int>((stride - length) & (per_chunk - 1));
  for (int skew = 0; skew < per_chunk; skew += alignment / size) {
    while (round_up(skew + length, per_chunk) > (skew + pitch) / per_chunk * per_chunk) pitch += per_chunk;
  }
  return pitch;
}

Image finished(Image image, const Blocks& blocks) {
  const auto [matrices, lines, width] = blocks.last;
  const int lengths = image.run_bytes() | image.run_bytes(matrices, image.lines, image.width) |
                      image.run_bytes(image.matrices, lines, image.width) |
                      image.run_bytes(image.matrices, image.lines, width);
  image.full_chunks =
      alignment_of(static_cast<std::uint64_t>(lengths | image.run_alignment())) == chunk_bytes;
  image.bytes =
      round_up(span_of(image, image.matrices) * size_of(image.type) + chunk_bytes - image.alignment, 128);
  return image;
}

class Chooser {
 public:
  Chooser(const Blocks& blocks, const std::function<Effort(const Image&)>& use) : blocks_(blocks), use_(use) {
    plain_ = {.type = blocks.type,
              .transposed = blocks.transposed,
              .matrices = blocks.whole.matrices,
              .lines = blocks.whole.lines,
              .width = blocks.whole.width,
              .alignment = blocks.alignment,
              .pointers = blocks.pointers};
  }

  Image choose() {
    const bool has_runs =
        (blocks_.step == 1 || plain_.width == 1) && (!blocks_.pointers || plain_.matrices == 1);
    if (has_runs) {
      try_dense_lines();
      if (plain_.lines > 1) try_separate_lines();
    }
    if (!has_runs || plain_.width * size_of(plain_.type) < chunk_bytes) try_elements();
    return best_;
  }

 private:
  double consider(const Image& candidate) {
    double lowest = std::numeric_limits<double>::infinity();
    for (int swizzled = 0; swizzled <= (blocks_.written ? 1 : 0); ++swizzled) {
      Image image = finished(candidate, blocks_);
      image.swizzled = swizzled;
      const Effort effort = copy_effort(image) + use_(image);
      // Room counts too: it is what keeps loads in flight.
      const double cost =
          effort.shared_cycles + effort.instructions / 4 + effort.l2_bytes / 64 + image.bytes / 40.0;
      lowest = std::min(lowest, cost);
      if (cost < least_cost_) {
        least_cost_ = cost;
        best_ = image;
      }
    }
    return lowest;
  }

  /// Leaves `pitch` at the best of its paddings.
  template <class Update>
  void pad(Image& image, int Image::*pitch, int unit, const Update& update) {
    Image best = image;
    double least = std::numeric_limits<double>::infinity();
    const int first = image.*pitch;
    for (int padding = 0; padding < paddings && (padding < 2 || padding * unit <= first / 2); ++padding) {
      image.*pitch = first + padding * unit;
      update(image);
      const double cost = consider(image);
      if (cost < least) best = image;
      least = std::min(least, cost);
    }
    image = best;
  }

  int per_chunk() const { return chunk_bytes / size_of(plain_.type); }

  void space_matrices(Image& image) const {
    if (image.matrices == 1) return;
    image.matrix_pitch =
        image.runs == Runs::elements
            ? image.lines * image.line_pitch
            : least_pitch(blocks_, span_of(image, 1), blocks_.matrix_stride, line_alignment(image));
  }

  int line_alignment(const Image& image) const {
    return image.runs == Runs::lines
               ? Image::lowest_bit(image.alignment | image.line_pitch * size_of(image.type))
               : image.alignment;
  }

  void pad_matrices(Image& image, int unit) {
    if (image.matrices > 1) pad(image, &Image::matrix_pitch, unit, [](Image&) {});
  }

  void try_dense_lines() {
    if (!is_dense(blocks_, plain_.lines, plain_.width, blocks_.line_stride)) return;
    if (blocks_.zero_past_k && !plain_.transposed && plain_.lines > 1) return;
    Image image = plain_;
    image.line_pitch = image.lines > 1 ? static_cast<int>(blocks_.line_stride) : 0;
    if (is_dense(blocks_, image.matrices, span_of(image, 1), blocks_.matrix_stride)) {
      image.runs = Runs::whole;
      image.matrix_pitch = image.matrices > 1 ? static_cast<int>(blocks_.matrix_stride) : 0;
      consider(image);
    }
    image.runs = Runs::matrices;
    space_matrices(image);
    pad_matrices(image, per_chunk());
  }

  void try_separate_lines() {
    Image image = plain_;
    image.runs = Runs::lines;
    const auto between_matrices = static_cast<std::uint64_t>(image.matrices > 1 ? blocks_.matrix_stride : 0);
    image.line_pitch =
        least_pitch(blocks_, image.width, blocks_.line_stride,
                    std::min(image.alignment, alignment_of(between_matrices * size_of(image.type))));
    pad(image, &Image::line_pitch, per_chunk(), [&](Image& padded) { space_matrices(padded); });
    pad_matrices(image, per_chunk());
  }

  void try_elements() {
    Image image = plain_;
    image.runs = Runs::elements;
    image.alignment = chunk_bytes;
    for (const int unit : {1, per_chunk()}) {
      image.line_pitch = round_up(image.width, unit);
      pad(image, &Image::line_pitch, unit, [&](Image& padded) { space_matrices(padded); });
      pad_matrices(image, unit);
    }
  }

  const Blocks& blocks_;
  const std::function<Effort(const Image&)>& use_;
  Image plain_;
  Image best_{};
  double least_cost_ = std::numeric_limits<double>::infinity();
};

}  // namespace

Image choose_image(const Blocks& blocks, const std::function<Effort(const Image&)>& use) {
  return Chooser(blocks, use).choose();
}

Effort copy_effort(const Image& image) {
  if (image.runs == Runs::elements) {
    const double warps = image.matrices * image.lines * image.width / 32.0;
    // A 2-byte element cannot be copied asynchronously, and the wait is counted as instructions.
    return {.instructions = warps * (size_of(image.type) == 2 ? 60 : 22),
            .shared_cycles = warps * 4,
            .l2_bytes = warps * 32 * size_of(image.type) * 1.5};
  }
  const double warps = static_cast<double>(image.run_count()) * image.chunks_per_run() / 32;
  const double per_chunk = (image.full_chunks ? 5 : 12) + (image.runs == Runs::whole ? 0
                                                           : image.matrices > 1      ? 14
                                                                                     : 6);
  const int part_sector = image.run_alignment() == chunk_bytes && image.run_bytes() % 32 == 0 ? 0 : 24;
  return {.instructions = warps * per_chunk,
          .shared_cycles = warps * 4 + image.run_count() * (part_sector > 0 ? 1.5 : 0.75),
          .l2_bytes = static_cast<double>(image.run_count()) * (image.run_bytes() + part_sector)};
}

}  // namespace shapetune::impl::gemm
