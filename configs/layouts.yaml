# Copies whose speed should not depend on the layout. Pitches are in bytes.
defaults: {op: copy}
shapes:
  # Rows 10000:50000 of a column-major f32 array with 2000 columns. The three pitches should take the same time.
  - {name: pitch/327679, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310716}
  - {name: pitch/327680, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310720}
  - {name: pitch/327681, src: pageable, dst: device, width_bytes: 160000, height: 2000, src_pitch: 1310724}
  # The same slice into a row-major destination.
  - {name: pitch/transposed, src: pageable, dst: device, width_bytes: 4, extents: [40000, 2000], src_pitches: [4, 1310720]}

  # On the device: [4096, 4096], and [64, 3, 224, 224] between NCHW and NHWC.
  - {name: permute/transpose_f32, width_bytes: 4, extents: [4096, 4096], src_pitches: [4, 16384]}
  - {name: permute/transpose_f16, width_bytes: 2, extents: [4096, 4096], src_pitches: [2, 8192]}
  - {name: permute/transpose_odd, width_bytes: 4, extents: [4095, 4097], src_pitches: [4, 16380]}
  - {name: permute/nchw_to_nhwc, width_bytes: 4, extents: [64, 50176, 3], src_pitches: [602112, 4, 200704]}
  - {name: permute/nhwc_to_nchw, width_bytes: 4, extents: [64, 3, 50176], src_pitches: [602112, 4, 12]}
  - {name: permute/nhwc_to_nchw_u8, width_bytes: 1, extents: [256, 3, 50176], src_pitches: [150528, 1, 3]}
