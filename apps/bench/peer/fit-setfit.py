"""SetFit, for: npm run -s bench -- peers

It reads the examples and the texts as JSON on standard input, and prints each text's likeliest intent on its last line.
It needs only the setfit package.
"""

import json
import sys
import tempfile
import time

from datasets import Dataset
from setfit import SetFitModel, Trainer, TrainingArguments

task = json.load(sys.stdin)
model = SetFitModel.from_pretrained(task["encoder"], device="cpu")
with tempfile.TemporaryDirectory() as folder:
    # All that bears on the result is SetFit's default, but for the number of steps.
    arguments = TrainingArguments(
        max_steps=task["steps"], seed=task["seed"], output_dir=folder, save_strategy="no", report_to="none"
    )
    trainer = Trainer(model=model, args=arguments, train_dataset=Dataset.from_list(task["examples"]))
    start = time.process_time()
    trainer.train()
    seconds = time.process_time() - start

labels = model.model_head.classes_
chances = model.predict_proba(task["texts"], as_numpy=True)
guesses = [{"label": str(labels[row.argmax()]), "doubt": -float(row.max())} for row in chances]
print("\n" + json.dumps({"guesses": guesses, "seconds": seconds}))
