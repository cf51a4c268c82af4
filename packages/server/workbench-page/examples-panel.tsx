import type { Check } from '@ood/review';
import type { VNode } from 'preact';
import { Relabel } from './relabel.tsx';
import { ShowMore } from './show-more.tsx';
import { useResult, type Workbench } from './use-workbench.ts';
import { Waiting } from './waiting.tsx';
import { count, labelName, percent } from './words.ts';

export function ExamplesPanel({ workbench }: { workbench: Workbench }): VNode {
  const [found, retry] = useResult(workbench, 'check');
  if (!found) return <Waiting workbench={workbench} hasFailed={found === null} retry={retry} />;
  const { examples, metrics, suspects, overlaps, duplicates, leanings, thin } = found;
  const findings = [
    ...overlaps.map(({ labels, advice }) => `${labels.join(' and ')} are often taken for each other. ${advice}`),
    ...duplicates.map(
      ({ rows, advice }) => `${rows.map(({ text, label }) => `“${text}” is ${label}`).join('; ')}. ${advice}`,
    ),
    ...leanings.map(({ label, word, advice }) => `${label} leans on the word “${word}”. ${advice}`),
    ...thin.map(({ label, examples, advice }) => `${label} has only ${count(examples, 'example')}. ${advice}`),
  ];
  return (
    <>
      <p class="muted">
        The model has {count(examples, 'example')}.
        {metrics.accuracy !== null && ` When each is left out, it gets ${percent(metrics.accuracy)} of them right.`}{' '}
        {suspects.length === 0 ? 'None looks mislabelled.' : 'These may be mislabelled, the likeliest first.'}
      </p>
      {suspects.length > 0 && (
        <p class="note">
          A change goes into <code>{workbench.view.files.answers}</code>, and into the model when you save.{' '}
          <b>Your own example files are not changed.</b> If you train from them again, run <code>ood learn</code> with
          this sheet afterwards.
        </p>
      )}
      <ShowMore items={suspects}>
        {(suspect) => <Suspect key={`${suspect.label}\n${suspect.text}`} workbench={workbench} suspect={suspect} />}
      </ShowMore>
      {findings.length > 0 && <h3>To mend in your example files</h3>}
      <ShowMore items={findings}>{(line) => <li key={line}>{line}</li>}</ShowMore>
    </>
  );
}

function Suspect({ workbench, suspect }: { workbench: Workbench; suspect: Check['suspects'][number] }): VNode {
  const { view, answer } = workbench;
  const { text, label, suggested, doubt } = suspect;
  const answered = view.answers.find((row) => row.text === text)?.label;
  const subject = { texts: [text], picked: 'suspect' as const, replaces: answered };
  const choice = (verb: string, chosen: string): VNode => (
    <button type="button" aria-pressed={answered === chosen} onClick={() => answer({ ...subject, label: chosen })}>
      {verb} <bdi>{labelName(chosen, view)}</bdi>
    </button>
  );
  return (
    <li class="card">
      <p class="text" dir="auto">
        {text}
      </p>
      <p class="muted">
        Labelled <bdi>{labelName(label, view)}</bdi>, but {doubt === 'weak' ? 'a little' : 'much'} more like{' '}
        <bdi>{labelName(suggested, view)}</bdi>.{' '}
        {answered !== undefined && (
          <b>
            You said <bdi>{labelName(answered, view)}</bdi>.
          </b>
        )}
      </p>
      <Relabel workbench={workbench} subject={subject}>
        {choice('Change to', suggested)}
        {choice('Keep', label)}
      </Relabel>
    </li>
  );
}
