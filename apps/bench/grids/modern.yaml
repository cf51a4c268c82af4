title: The default method and three baselines, all on a frozen sentence encoder
datasets:
  - { name: banking, known: [25, 50, 75] }
  - { name: clinc150, known: [25, 50, 75] }
  - { name: stackoverflow, known: [25, 50, 75] }
  - clinc150-full
  - rostd
  - rostd-coarse
  - { name: snips, known: [75, 25] }
  - sample
methods: [kernel, mahalanobis, knn, energy]
rankBy: accuracy
beside: [odist, adb]
