import type { Comparison } from '@ood/review';
import type { VNode } from 'preact';
import type { View } from '../src/workbench/messages.ts';
import { ShowMore } from './show-more.tsx';
import { count, labelName, percent } from './words.ts';

const VERDICTS: Record<Comparison['verdict'], string> = {
  better: 'The new model is better, by more than chance.',
  worse: 'The new model is worse, by more than chance. Look at what it breaks before you save.',
  unclear: 'The difference may be chance.',
};
const FIGURES = [
  ['accuracy', 'Right answers'],
  ['falseReject', 'Valid requests turned away'],
  ['recallOpen', 'Out-of-scope texts caught'],
] as const;

export function ComparisonSummary({
  comparison,
  unlearnt,
  view,
}: {
  comparison: Comparison;
  unlearnt: string[];
  view: View;
}): VNode {
  const { rows, before, after, verdict, fixed, broken } = comparison;
  const share = (value: number | null): string => (value === null ? '–' : percent(value));
  const changes = (verb: string, list: Comparison['fixed']): VNode => (
    <details>
      <summary>
        It {verb} {count(list.length, 'text')}
      </summary>
      <ShowMore items={list}>
        {(change) => (
          <li>
            <bdi>{change.text}</bdi>{' '}
            <span class="muted">
              was <bdi>{labelName(change.before, view)}</bdi>, is now <bdi>{labelName(change.after, view)}</bdi>
            </span>
          </li>
        )}
      </ShowMore>
    </details>
  );
  return (
    <>
      <h3>On your {count(rows, 'test row')}</h3>
      <p class={verdict === 'worse' ? 'warning' : 'note'}>{VERDICTS[verdict]}</p>
      {unlearnt.length > 0 && (
        <p class="muted">
          The model lacks these intents of the file, so they count as out of scope: {unlearnt.join(', ')}. If one is a
          new intent of yours under another name, rename yours under <a href="#answers">Answers</a>.
        </p>
      )}
      <table>
        <thead>
          <tr>
            <th scope="col">Figure</th>
            <th scope="col">Before</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          {FIGURES.map(([figure, name]) => (
            <tr key={figure}>
              <th scope="row">{name}</th>
              <td>{share(before[figure])}</td>
              <td>{share(after[figure])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {fixed.length > 0 && changes('fixes', fixed)}
      {broken.length > 0 && changes('breaks', broken)}
    </>
  );
}
