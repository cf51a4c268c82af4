import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { explainBecause } from '../public/words.js';
import type { QuestionView } from '../src/workbench/messages.ts';
import { describeResult, describeRounds } from './describe-rounds.ts';
import { IntentPicker } from './intent-picker.tsx';
import { useResult, type Workbench } from './use-workbench.ts';
import { Waiting } from './waiting.tsx';
import { count } from './words.ts';

const WHY: Partial<Record<string, string>> = {
  doubt: 'The model is unsure of texts like this.',
  even: 'Part of an even sample, which sets the threshold.',
};

function describeDispute({ by, said, suggested }: NonNullable<QuestionView['dispute']>): string {
  return `The language model ${by} says ${said}${suggested ? `, and your model says ${suggested}` : ''}.`;
}

export function QueuePanel({ workbench }: { workbench: Workbench }): VNode {
  const { queue, isExhausted, verdict } = workbench.view;
  if (queue.length > 0) return <Question workbench={workbench} question={queue[0]} />;
  if (!isExhausted) return <NextRound workbench={workbench} />;
  return (
    <p>
      {verdict && `${describeResult(verdict)} `}
      The log has nothing more to ask. <a href="#save">Save the model</a>, and come back with a newer log.
    </p>
  );
}

function NextRound({ workbench }: { workbench: Workbench }): VNode {
  const [result, retry] = useResult(workbench, 'nextRound', workbench.view.revision);
  return <Waiting workbench={workbench} hasFailed={result === null} retry={retry} />;
}

function Question({ workbench, question }: { workbench: Workbench; question: QuestionView }): VNode {
  const { view, act, say, undo } = workbench;
  const { text, picked, suggestions, dispute, turnedAway } = question;
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The user may have scrolled past a long text to answer it.
    if ((card.current?.getBoundingClientRect().top ?? 0) < 0) card.current?.scrollIntoView();
  }, [text]);
  const skip = async (): Promise<void> => {
    if ((await act('skip', { text })) === null) say(`Skipped “${text}”`);
  };
  return (
    <>
      <p class="note">{describeRounds(view.verdict)}</p>
      <p class="muted">{count(view.queue.length, 'question')} to go, and then the model learns from your answers.</p>
      <div ref={card} class="card" aria-live="polite" aria-atomic="true">
        <blockquote dir="auto">{text}</blockquote>
        <p class="muted">
          {question.count > 1 && `Written ${count(question.count, 'time')}. `}
          {dispute ? describeDispute(dispute) : WHY[picked ?? '']}
          {turnedAway && ` The model turns it away: ${explainBecause(turnedAway.because, turnedAway.intent)}.`}
        </p>
      </div>
      <IntentPicker
        key={text}
        workbench={workbench}
        prompt="Which intent is it?"
        subject={{ texts: [text] }}
        suggestions={suggestions}
        keys={{ ArrowRight: skip, ArrowLeft: undo }}
      />
      <div class="row">
        <button type="button" onClick={skip}>
          Skip
        </button>
        <p class="keys muted">
          <span>
            <kbd>Enter</kbd> or a digit answers
          </span>
          <span>
            <kbd>↑</kbd> <kbd>↓</kbd> choose
          </span>
          <span>
            <kbd>→</kbd> skip
          </span>
          <span>
            <kbd>←</kbd> undo
          </span>
        </p>
      </div>
    </>
  );
}
