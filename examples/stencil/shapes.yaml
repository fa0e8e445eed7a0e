defaults: {op: custom, kernel: heat.yaml}
shapes:
  - {nx: 256, ny: 256, nz: 256}
  - {nx: 512, ny: 512, nz: 512}
