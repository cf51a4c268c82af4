title: Tables 2 and 3 of Shu et al. 2021
datasets:
  - { name: banking, known: [25, 50, 75] }
  - { name: clinc150, known: [25, 50, 75] }
  - { name: stackoverflow, known: [25, 50, 75], options: { sources: 20 } }
methods:
  - odist
  - odist-no-boundary
  - { name: odist-no-filter, only: { dataset: clinc150, known: 25 } }
  - { name: word-delete, only: { dataset: clinc150, known: 25 } }
  - { name: word-reorder, only: { dataset: clinc150, known: 25 } }
paper: { sources: all, filter: facebook/bart-large-mnli, epochs: 100, batchSize: 128, learningRate: 0.00002 }
figures: [precisionOpen, recallOpen, f1Open]
rankBy: f1Open
