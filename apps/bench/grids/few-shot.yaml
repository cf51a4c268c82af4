title: One to ten examples a class, with the threshold from those alone
datasets:
  - { name: banking, known: 50, rows: 1000 }
  - { name: clinc150, known: 50, rows: 1000 }
  - { name: stackoverflow, known: 50, rows: 1000 }
shots: [1, 2, 5, 10]
seeds: [0, 1, 2]
methods: [kernel, { name: kernel, options: { tuning: 0 } }, knn]
figures: [accuracy, f1Known, auroc, falseReject]
rankBy: accuracy
