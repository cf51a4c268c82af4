title: The default method beside small versions of Gangal et al.'s, on the bundled sample
datasets: [sample]
methods:
  [
    kernel,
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
options: { vectors: random, hiddenSize: 64, backgroundSize: 32, batchSize: 32, learningRate: 0.02, epochs: 5 }
