title: ODIST on StackOverflow with the paper's sources and schedule, and the small filter
datasets:
  - { name: stackoverflow, known: 25 }
methods: [adb, odist]
options: { sources: all, epochs: 100, batchSize: 128, learningRate: 0.00002 }
seeds: [0, 1, 2]
figures: [accuracy, f1Open, f1Known, auroc]
rankBy: accuracy
