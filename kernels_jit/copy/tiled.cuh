// Transposes and permutes through shared memory: a block loads a tile in the source's order and stores it in
// the destination's.
#pragma once

#include "copy/tiled.h"
#include "copy/words.cuh"

namespace shapetune::kernels::copy_tiled {

/// Where a grain lies in a tile whose lines run along the minor axis.
struct Place {
  uint32 major, minor, part;
};

template <int line_elements, int parts>
ST_DEVICE Place place_of(uint32 index) {
  return {index / (line_elements * parts), index / parts % line_elements, index % parts};
}

/// The part of a tile that lies inside the array.
struct Tile {
  uint32 size_x, size_y;
};

// The host picks vectors that are contiguous, and that lie wholly inside the array or wholly outside it.

template <Config config>
ST_DEVICE void load_tile(copy::Word<config.grain>* shared, const uint8* src, Tile tile, const Args& args) {
  using Grains = Vector<copy::Word<config.grain>, config.src_vector>;
  constexpr int steps = ceil_div(config.grains(), threads * config.src_vector);
  constexpr int pitch = config.shared_pitch();
  const auto index_at = [](int step) { return (step * threads + threadIdx.x) * config.src_vector; };

  Grains loaded[steps]{};
#pragma unroll
  for (int step = 0; step < steps; ++step) {
    const Place place = place_of<config.tile_y, config.parts>(index_at(step));
    if (place.major >= tile.size_x || place.minor >= tile.size_y) continue;
    loaded[step] = copy::load<Grains>(src + place.major * args.pitch_x.src + place.minor * args.pitch_y.src +
                                      place.part * config.grain);
  }
#pragma unroll
  for (int step = 0; step < steps; ++step) {
    if (index_at(step) >= config.grains()) break;
#pragma unroll
    for (int lane = 0; lane < config.src_vector; ++lane) {
      const Place place = place_of<config.tile_y, config.parts>(index_at(step) + lane);
      shared[place.major * pitch + place.minor * config.parts + place.part] = loaded[step][lane];
    }
  }
}

template <Config config>
ST_DEVICE void store_tile(uint8* dst, const copy::Word<config.grain>* shared, Tile tile, const Args& args) {
  using Grains = Vector<copy::Word<config.grain>, config.dst_vector>;
  constexpr int steps = ceil_div(config.grains(), threads * config.dst_vector);
  constexpr int pitch = config.shared_pitch();
#pragma unroll
  for (int step = 0; step < steps; ++step) {
    const uint32 index = (step * threads + threadIdx.x) * config.dst_vector;
    const Place first = place_of<config.tile_x, config.parts>(index);
    if (first.major >= tile.size_y || first.minor >= tile.size_x) continue;
    Grains grains;
#pragma unroll
    for (int lane = 0; lane < config.dst_vector; ++lane) {
      const Place place = place_of<config.tile_x, config.parts>(index + lane);
      grains[lane] = shared[place.minor * pitch + place.major * config.parts + place.part];
    }
    copy::store(
        dst + first.major * args.pitch_y.dst + first.minor * args.pitch_x.dst + first.part * config.grain,
        grains);
  }
}

template <Config config>
ST_DEVICE void run(const Buffers& buffers, const Args& args) {
  static_assert(config.grains() % config.dst_vector == 0 && config.grains() % config.src_vector == 0);
  uint32 plane = blockIdx.x;
  const int64 x = int64{args.tiles_x.take(plane)} * config.tile_x;
  const int64 y = int64{args.tiles_y.take(plane)} * config.tile_y;
  const copy::Offsets offsets = args.planes.locate<config.rank>(plane);
  const Tile tile{static_cast<uint32>(min_of(args.extent_x - x, int64{config.tile_x})),
                  static_cast<uint32>(min_of(args.extent_y - y, int64{config.tile_y}))};
  const auto* src = static_cast<const uint8*>(buffers[copy::slot_src]) + offsets.src + x * args.pitch_x.src +
                    y * args.pitch_y.src;
  auto* dst = static_cast<uint8*>(buffers[copy::slot_dst]) + offsets.dst + x * args.pitch_x.dst +
              y * args.pitch_y.dst;

  auto* shared = reinterpret_cast<copy::Word<config.grain>*>(ptx::shared_memory());
  load_tile<config>(shared, src, tile, args);
  __syncthreads();
  store_tile<config>(dst, shared, tile, args);
}

}  // namespace shapetune::kernels::copy_tiled
