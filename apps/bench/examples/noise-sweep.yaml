# Gangal et al.'s sweeps of the noise rate and the background model's size, on a dataset given by its files.
# Put your own files here, or a built-in name such as "rostd" in place of the whole entry.
title: Noise rate and background size
datasets:
  - name: my-assistant
    train: ../../../datasets/sample/train.csv
    validation: ../../../datasets/sample/validation.csv
    test: ../../../datasets/sample/test.csv
methods:
  - gen
  - name: gen-uniroot
    options:
      noiseRate: [0.1, 0.3, 0.5, 0.7]
      backgroundSize: [64, 128, 256]
options: { vectors: random, hiddenSize: 64, batchSize: 32, learningRate: 0.01 }
seeds: [0]
