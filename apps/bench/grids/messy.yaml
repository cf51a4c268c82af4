title: Messages with a typo, a greeting and a sign-off, or inside an email
datasets:
  - { name: banking, known: 50, rows: 300 }
  - { name: clinc150, known: 50, rows: 300 }
  - { name: stackoverflow, known: 50, rows: 300 }
shots: [10]
changes: [none, typo, greeting, email]
methods:
  - kernel
  - {
      name: kernel,
      options:
        {
          normalForm: false,
          unreadable: false,
          spelling: false,
          request: false,
          refusal: false,
          smallTalk: false,
          values: false,
          opposites: false,
          questions: false,
          several: false,
        },
    }
seeds: [0, 1, 2]
figures: [kept, recallOpen, accuracy, auroc]
rankBy: accuracy
