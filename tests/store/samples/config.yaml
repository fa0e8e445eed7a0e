%YAML 1.2
---
# Much of the syntax that a config may use, as a seed for the fuzzer.
defaults: {dtype: F32, batch: 1e3}
base: &base {op: grid, m: 16_384}
shapes:
  - {<<: [*base], name: "wide \u00e9", n: [010, 0x10], strides: [8, -1], flip: yes}
  - op: line
    width: '4'
    cache: warm
    calls: 2
  - <<: *base
    beta: .inf
    formula: >
      a + b
