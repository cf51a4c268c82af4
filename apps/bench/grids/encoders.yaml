title: The default method beside itself on a static table, and at high effort
datasets:
  - { name: banking, known: [25, 50, 75] }
  - { name: clinc150, known: [25, 50, 75] }
  - { name: stackoverflow, known: [25, 50, 75] }
methods:
  - kernel
  - { name: kernel, options: { encoder: static } }
  - { name: kernel, options: { effort: high } }
seeds: [0, 1, 2]
rankBy: accuracy
