title: What the shifted sentences give, and what the rule does
datasets:
  - { name: banking, known: 25 }
  - { name: clinc150, known: 25 }
  - { name: stackoverflow, known: 25, options: { sources: 20 } }
methods:
  - { name: adb, options: { rule: [adb, odist] } }
  - { name: odist, options: { rule: [adb, odist], addedBall: [true, false] } }
  - { name: kernel, options: { sources: [0, 10] } }
seeds: [0, 1]
rankBy: accuracy
