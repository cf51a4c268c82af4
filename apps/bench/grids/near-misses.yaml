title: Out-of-scope texts that share an intent's keywords (Li et al. 2024), with and without the encoder's tuning
datasets: [banking-near-misses, clinc150-near-misses]
shots: [10, all]
methods:
  - kernel
  - { name: kernel, options: { tuning: 0 } }
seeds: [0, 1, 2]
figures: [auroc, fpr95, accuracy, recallOpen, falseReject]
beside: [bert]
