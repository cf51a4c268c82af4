title: Other languages, with the encoder that training chooses and with each of the two named
datasets:
  - { name: xsid-it, known: 50 }
  - { name: xsid-id, known: 50 }
  - { name: xsid-kk, known: 50 }
  - { name: xsid-ja, known: 50 }
shots: [10]
methods:
  - kernel
  - name: kernel
    options: { encoder: [Xenova/all-MiniLM-L6-v2, sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2] }
seeds: [0, 1, 2]
figures: [auroc, accuracy, f1Known, falseReject]
