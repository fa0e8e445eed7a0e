format: 1
name: interpolate
source: interpolate.cu
entry: interpolate
sizes: [elements, P, Q]
constant: [P, Q]
parameters:
  THREADS: [32, 64, 96, 128, 192, 256, 352, 512]
  ELEMENTS: [1, 2, 3, 4, 6, 8]
  STAGE: [0, 1]   # whether the nodes go through shared memory
  PAD: [0, 1]
default: {THREADS: 256, ELEMENTS: 1, STAGE: 1, PAD: 0}
require:
  - STAGE || PAD == 0
arguments:
  - {name: v, type: f64, shape: [elements, Q, Q, Q], role: output}
  - {name: u, type: f64, shape: [elements, P, P, P]}
  - {name: elements, type: i32}
  - {name: basis, type: f64, shape: [Q, P], memory: constant}
block: [THREADS]
grid:
  - ceil_div(elements, ELEMENTS)
shared_bytes: 8 * ELEMENTS * (P * P * Q + max(P * P * (P + PAD), P * Q * Q))
flops: 2 * elements * P * Q * (P * P + P * Q + Q * Q)
reference:
  entry: interpolate_plainly
  block: [256]
  grid: [elements]
tolerance: {relative: 1e-12, absolute: 1e-12}
any_size: true
