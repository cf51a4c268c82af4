import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { focusHeading } from './focus-heading.ts';
import { Relabel } from './relabel.tsx';
import { ShowMore } from './show-more.tsx';
import type { Workbench } from './use-workbench.ts';
import { count, hasWords, labelName } from './words.ts';

export function AnswersPanel({ workbench }: { workbench: Workbench }): VNode {
  const { view, act, say, findOffer } = workbench;
  const [query, setQuery] = useState('');
  if (view.answers.length === 0) {
    return (
      <p>
        There are no answers yet. Start with the <a href="#queue">queue</a>.
      </p>
    );
  }
  const found = view.answers.filter(({ text, label }) => hasWords(`${label} ${text}`, query)).reverse();
  async function takeBack(text: string, replaces: string): Promise<void> {
    if ((await act('takeBack', { text, replaces })) === undefined) return;
    say(`Took back the answer for “${text}”`);
    focusHeading({ preventScroll: true });
  }
  async function lookFor(label: string): Promise<void> {
    if ((await findOffer(label)) === 0) say(`No out-of-scope answer looks like ${label}.`);
  }
  return (
    <>
      <p class="muted">
        All that is in <code>{view.files.answers}</code>, the latest first.
      </p>
      {view.intents.map(({ label, newExamples }) => {
        if (newExamples === null) return null;
        const texts = view.answers.filter((answer) => answer.label === label).map(({ text }) => text);
        return (
          <Relabel key={texts[0]} workbench={workbench} subject={{ texts, replaces: label }} verb="Rename or merge">
            <span>
              The new intent <bdi class="intent">{label}</bdi> has {count(newExamples, 'answer')}.
            </span>
            <button type="button" onClick={() => lookFor(label)}>
              Find it among out of scope
            </button>
          </Relabel>
        );
      })}
      <label class="search">
        Find by text or intent
        <input type="search" value={query} onInput={({ currentTarget }) => setQuery(currentTarget.value)} />
      </label>
      {found.length === 0 && <p>No answer has those words.</p>}
      <ShowMore items={found}>
        {({ text, label, isBuiltIn }) => (
          <li key={text} class="card">
            <p class="text" dir="auto">
              {text}
            </p>
            <p>
              <bdi class="intent">{labelName(label, view)}</bdi>{' '}
              {isBuiltIn && (
                <span class="muted">The model has this already: it can be changed, but not taken back.</span>
              )}
            </p>
            <Relabel workbench={workbench} subject={{ texts: [text], replaces: label }}>
              {!isBuiltIn && (
                <button type="button" onClick={() => takeBack(text, label)}>
                  Take back
                </button>
              )}
            </Relabel>
          </li>
        )}
      </ShowMore>
    </>
  );
}
