shapes:
  - {op: custom, kernel: interpolate.yaml, elements: 100_000, P: 8, Q: 9}
