title: Other languages, with the encoder that training chooses, with that untuned, and with the English one
datasets:
  - { name: xsid-it, known: 50 }
  - { name: xsid-id, known: 50 }
  - { name: xsid-kk, known: 50 }
  - { name: xsid-ja, known: 50 }
shots: [10]
methods:
  - kernel
  - { name: kernel, options: { tuning: 0 } }
  - { name: kernel, options: { encoder: Xenova/all-MiniLM-L6-v2 } }
seeds: [0, 1, 2]
figures: [auroc, accuracy, f1Known, falseReject]
