title: High effort with ten examples a class, where it tunes the encoder on them
datasets:
  - { name: banking, known: 50, rows: 1000 }
  - { name: clinc150, known: 50, rows: 1000 }
shots: [10]
seeds: [0, 1, 2]
methods: [kernel, { name: kernel, options: { effort: high } }]
figures: [accuracy, f1Known, auroc, falseReject]
rankBy: accuracy
