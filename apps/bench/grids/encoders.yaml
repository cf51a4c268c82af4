title: The default method beside itself untuned, on a static table, and at high effort
datasets:
  - { name: banking, known: [25, 50, 75] }
  - { name: clinc150, known: [25, 50, 75] }
  - { name: stackoverflow, known: [25, 50, 75] }
methods:
  - kernel
  - { name: kernel, options: { tuning: 0 } }
  - { name: kernel, options: { encoder: static } }
  - { name: kernel, options: { effort: high } }
seeds: [0, 1, 2]
rankBy: accuracy
