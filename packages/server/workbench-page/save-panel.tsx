import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Preview, View } from '../src/workbench/messages.ts';
import { ComparisonSummary } from './comparison-summary.tsx';
import { useResult, type Workbench } from './use-workbench.ts';
import { Waiting } from './waiting.tsx';
import { count, percent } from './words.ts';

const THRESHOLD: Record<Preview['lesson']['threshold']['from'], string> = {
  log: 'The threshold is set from your answers and the whole log.',
  answers: 'The threshold is set from your answers.',
  calibration: 'The threshold is set from the traffic that the model was calibrated on.',
  validation: 'The threshold is set from the validation rows that the model was trained with.',
  examples: 'The threshold still comes from the examples. More answers from the queue will set it from real traffic.',
};

export function SavePanel({ workbench }: { workbench: Workbench }): VNode {
  const { view, act, say } = workbench;
  const { files, answers, unsaved } = view;
  const [isSaving, setSaving] = useState(false);
  async function save(): Promise<void> {
    if (isSaving) return;
    setSaving(true);
    const saved = await act('save', {});
    const kept = saved?.earlier === undefined ? '' : ` The earlier model is kept as ${saved.earlier}.`;
    if (saved) say(`Saved ${files.out}.${kept} A server that has it open will reload it.`);
    setSaving(false);
  }
  if (answers.length === 0 && unsaved === 0) {
    return (
      <p>
        There are no answers yet, so there is nothing to save. Start with the <a href="#queue">queue</a>.
      </p>
    );
  }
  return (
    <>
      <div class="row">
        <button type="button" class="primary" aria-disabled={isSaving} onClick={save}>
          {isSaving ? 'Saving…' : 'Save the model'}
        </button>
        <p class="muted">
          {files.out === files.model ? 'It replaces' : 'It goes to'} <code>{files.out}</code>.
        </p>
      </div>
      {answers.length > 0 && <Changes key={JSON.stringify(answers)} workbench={workbench} />}
    </>
  );
}

function Changes({ workbench }: { workbench: Workbench }): VNode {
  const [preview, retry] = useResult(workbench, 'preview');
  if (!preview) return <Waiting workbench={workbench} hasFailed={preview === null} retry={retry} />;
  const { view } = workbench;
  return (
    <>
      <h3>What changes</h3>
      <ul>
        {describe(preview.lesson, view).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {view.intents.map(
        ({ label, resembles }) =>
          resembles !== null && (
            <p key={label} class="warning">
              The new intent <bdi>{label}</bdi> looks like <bdi>{resembles}</bdi>. If it is a slip, change it under{' '}
              <a href="#answers">Answers</a>.
            </p>
          ),
      )}
      {preview.comparison ? (
        <ComparisonSummary comparison={preview.comparison} unlearnt={preview.unlearnt} view={view} />
      ) : (
        <p class="muted">
          To see here what it fixes and breaks, start the workbench with <code>--test</code> and a file of labelled
          texts.
        </p>
      )}
    </>
  );
}

function describe(lesson: Preview['lesson'], { logged }: View): string[] {
  const { changed, added, outOfScope, relabelled, known, newIntents, lostIntents, threshold, rejected } = lesson;
  if (!changed) return ['Nothing: the model had learnt all of these answers before.'];
  return [
    added > 0 && `It gains ${count(added, 'example')}${outOfScope > 0 ? `, ${outOfScope} of them out of scope` : ''}.`,
    relabelled > 0 && `It changes the label of ${count(relabelled, 'example')}.`,
    known > 0 && `It had ${count(known, 'answer')} already.`,
    ...newIntents.map(({ label, examples }) => `It has a new intent, ${label}, with ${count(examples, 'example')}.`),
    ...lostIntents.map((label) => `It loses the intent ${label}, which has no example left.`),
    THRESHOLD[threshold.from],
    rejected &&
      `Of the ${count(logged, 'logged message')} it rejects ${percent(rejected.after)}, where it rejected ${percent(rejected.before)}.`,
  ].filter((line) => typeof line === 'string');
}
