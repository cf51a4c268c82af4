title: Table 3 of Gangal et al. 2020, and its appendix's SNIPS 25%
datasets:
  - { name: rostd, options: { batchSize: 128 } }
  - { name: rostd-coarse, options: { batchSize: 128 } }
  - { name: snips, known: [75, 25], options: { batchSize: 64 } }
methods:
  [
    msp,
    msp-t1000,
    kl-uniform,
    kl-prior,
    entropy,
    lof,
    lof-lmcl,
    simple,
    simple-uniform,
    simple-unigram,
    simple-uniroot,
    gen,
    gen-uniform,
    gen-unigram,
    gen-uniroot,
  ]
options: { vectors: glove }
# A second thread speeds an LSTM's small steps by only a quarter, so networks train side by side. A process takes about 1 GB.
jobs: 4
figures: [f1Best, fpr95, auroc, auprOod]
