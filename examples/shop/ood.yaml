examples: [examples.csv] # model-written
slots:
  order: { pattern: '\d{5}' }
  amount: { type: amount }
  when: { type: date }
  product: { values: { blender: [mixer], kettle: [], toaster: [] } }
out: shop.ood
