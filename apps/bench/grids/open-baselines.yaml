title: ADB and the baselines of Zhang et al. 2021
datasets:
  - { name: banking, known: [25, 50, 75] }
  - { name: clinc150, known: [25, 50, 75] }
  - { name: stackoverflow, known: [25, 50, 75] }
methods: [adb, softmax, doc, openmax, deepunk]
paper: { epochs: 100, batchSize: 128, learningRate: 0.00002 }
figures: [accuracy, f1Open, f1Known, auroc]
rankBy: accuracy
