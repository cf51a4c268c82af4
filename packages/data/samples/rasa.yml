version: "3.1"
nlu:
  - intent: order_drink
    examples: |
      - a [latte](drink) please
      - bring me a [green tea](drink)
  - intent: opening_hours
    examples: |
      - when does the café open
      - are you open on Sunday?
  - intent: nlu_fallback
    examples: |
      - who won the cup
