import type { VNode } from 'preact';
import type { View } from '../src/workbench/messages.ts';
import { count, percent } from './words.ts';

const RECENT = 20;

export function Progress({ view }: { view: View }): VNode {
  const { answers, intents, rejected, unsaved, logged } = view;
  const asked = answers.filter(({ picked }) => picked !== 'group' && picked !== 'suspect');
  const recent = asked.filter(({ suggested }) => suggested).slice(-RECENT);
  const agreed = recent.filter(({ label, suggested }) => label === suggested).length;
  const added = intents.filter(({ newExamples }) => newExamples !== null);
  return (
    <aside aria-label="Progress">
      <dl>
        <div>
          <dt>Answers</dt>
          <dd class="figure">{answers.length}</dd>
          <dd class="muted">{asked.length} from the queue.</dd>
        </div>
        {rejected && (
          <div>
            <dt>The model rejects</dt>
            <dd class="figure">{percent(rejected.after)}</dd>
            <dd class="muted">
              of {count(logged, 'logged message')}. It began at {percent(rejected.before)}.
            </dd>
          </div>
        )}
        {recent.length > 0 && (
          <div>
            <dt>It agreed with you on</dt>
            <dd class="figure">
              {agreed} of {recent.length}
            </dd>
            <dd class="muted">of the latest questions.</dd>
          </div>
        )}
        {added.length > 0 && (
          <div>
            <dt>New intents</dt>
            {added.map(({ label, newExamples }) => (
              <dd key={label}>
                <bdi class="intent">{label}</bdi> <span class="muted">({newExamples})</span>
              </dd>
            ))}
          </div>
        )}
      </dl>
      {unsaved > 0 && (
        <p>
          The saved model lacks {count(unsaved, 'change')}. <a href="#save">See and save</a>
        </p>
      )}
      {unsaved === 0 && answers.length > 0 && <p>The saved model has every answer.</p>}
    </aside>
  );
}
