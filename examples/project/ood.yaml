examples: [examples.csv]
answers: [answers/*.csv]
intents:
  cancel_order:
    description: Stop an order that has not shipped
    was: [abort_order]
  opening_hours:
    description: When the shop opens and closes
  fax_invoice:
    removed: true
aim: accuracy
tests: tests.csv
require: ["accuracy>=0.8"]
out: intents.ood
