title: Gangal et al.'s best row on SNIPS, with their vocabulary of all splits
datasets:
  - { name: snips, known: [75, 25], options: { batchSize: 64 } }
methods: [gen, gen-unigram]
options: { vectors: glove, vocabulary: all-splits }
jobs: 4
figures: [f1Best, fpr95, auroc, auprOod]
