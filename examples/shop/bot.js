// A shop's bot. The model reads each message; what to ask and to answer is this code's.

/** What each intent does, the slots that it needs, and whether the user must confirm it. */
const ACTIONS = {
  track_order: { title: 'track an order', needs: ['order'], done: ({ order }) => `Order ${order} is on its way.` },
  cancel_order: { title: 'cancel an order', needs: ['order'], confirm: ({ order }) => `Cancel order ${order}?` },
  request_refund: {
    title: 'get a refund',
    needs: ['order', 'amount'],
    confirm: ({ order, amount }) => `Refund ${amount} for order ${order}?`,
  },
  return_item: { title: 'return an item', needs: ['order'], done: () => 'Your return label is in your inbox.' },
  reschedule_delivery: {
    title: 'move a delivery',
    needs: ['order', 'when'],
    confirm: ({ order, when }) => `Deliver order ${order} on ${when}?`,
  },
  human_agent: { title: 'talk to a person', needs: [], done: () => 'A colleague will be with you shortly.' },
};
const QUESTIONS = { order: 'What is the order number?', amount: 'How much?', when: 'On which day?' };

/** Gives the function that answers each message of one conversation. */
export function startConversation(model) {
  /** The request under way: its intent, its values so far, and the question that is open. */
  let task;

  function ask(expect, question) {
    Object.assign(task, { expect, question });
    return question;
  }

  function proceed() {
    const { needs, confirm, done = () => 'Done.' } = ACTIONS[task.intent];
    const { values } = task;
    const missing = needs.find((name) => values[name] === undefined);
    if (missing) return ask(missing, QUESTIONS[missing]);
    if (confirm && !task.isConfirmed) return ask('confirmation', confirm(values));
    task = undefined;
    return done(values);
  }

  return async (text) => {
    const { label, reason, reply, slots, suggestions } = await model.predict(text, { expect: task?.expect });
    const values = Object.fromEntries(slots.flatMap(({ name, value }) => (value === null ? [] : [[name, value]])));
    if (label) task = { intent: label, values };
    else if (reply === 'no') {
      task = undefined;
      return 'All right, I have left it. What else can I do?';
    } else if (reply === 'yes') Object.assign(task, { isConfirmed: !task.isGuess, isGuess: false });
    else if (reason === 'reply' && reply === null) Object.assign(task.values, values);
    else if (task) return `Sorry, I did not catch that. ${task.question}`;
    else if (suggestions.length > 0) {
      task = { intent: suggestions[0], values, isGuess: true };
      return ask('confirmation', `Do you want to ${ACTIONS[task.intent].title}?`);
    } else return 'I can only help with orders, refunds and deliveries.';
    return proceed();
  };
}
