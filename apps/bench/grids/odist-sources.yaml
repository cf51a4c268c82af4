title: What more source sentences give ODIST on StackOverflow
datasets:
  - { name: stackoverflow, known: 25 }
methods: [adb, odist, odist-no-boundary]
# Each class has 600 rows.
options: { sources: [20, 100, all] }
seeds: [0, 1, 2]
figures: [accuracy, f1Known, recallOpen, auroc]
rankBy: accuracy
