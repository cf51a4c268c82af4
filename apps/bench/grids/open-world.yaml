title: Table 1 of Shu et al. 2021
datasets:
  - { name: banking, known: [25, 50, 75] }
  - { name: clinc150, known: [25, 50, 75] }
  # It has few classes, so each gives more sources.
  - { name: stackoverflow, known: [25, 50, 75], options: { sources: 20 } }
methods: [adb, odist]
paper: { sources: all, filter: facebook/bart-large-mnli, epochs: 100, batchSize: 128, learningRate: 0.00002 }
figures: [accuracy, f1Open, f1Known, auroc]
rankBy: accuracy
