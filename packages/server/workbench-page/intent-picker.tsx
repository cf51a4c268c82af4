import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Alike, AnswerRequest } from '../src/workbench/messages.ts';
import { type Choice, confirmationMenu, searchMenu, suggestionMenu } from './choices.ts';
import { forgetKey, isHasty } from './settle.ts';
import { useAlike } from './use-alike.ts';
import type { Workbench } from './use-workbench.ts';
import { labelName } from './words.ts';

interface Props {
  workbench: Workbench;
  prompt: string;
  subject: Pick<AnswerRequest, 'texts' | 'picked' | 'replaces'>;
  suggestions?: readonly string[];
  /** A name for a new intent, to start from. */
  draft?: string;
  /** What other keys do while nothing is typed. */
  keys?: Record<string, () => unknown>;
  onTaken?: () => void;
}

/** One box to answer in: a digit or Enter takes a suggestion, and typing searches the intents or names a new one. */
export function IntentPicker({
  workbench,
  prompt,
  subject,
  suggestions = [],
  draft = '',
  keys,
  onTaken,
}: Props): VNode {
  const { view } = workbench;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const isSending = useRef(false);
  const [query, setQuery] = useState(draft);
  const [moved, setMoved] = useState<string>();
  const [doubt, setDoubt] = useState<{ label: string; alike: Alike }>();
  const alike = useAlike(workbench.act, query);

  let menu = query.trim() === '' ? suggestionMenu(view, suggestions) : searchMenu(view, query, alike, query === draft);
  if (doubt) menu = confirmationMenu(view, doubt.label, doubt.alike);
  const { choices } = menu;
  const current = choices.find(({ label }) => label === moved) ?? menu.preferred;
  const active = choices.indexOf(current);
  const slip = doubt?.alike.bySpelling[0];

  useLayoutEffect(() => {
    // On a touch screen the focus would raise a keyboard over the choices.
    if (matchMedia('(pointer: coarse)').matches) return;
    // What is to be read comes before the box, and must stay in view.
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, []);

  function retype(text: string): void {
    setQuery(text);
    setMoved(undefined);
    setDoubt(undefined);
  }

  /** A key that comes while another is being written was meant for a text that is about to go. */
  async function send(task: () => unknown): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    await task();
    isSending.current = false;
  }

  async function pick({ label, isNew }: Choice): Promise<void> {
    if (subject.texts.length === 0) return;
    const found = await workbench.answer({ ...subject, label, isMeant: isNew && doubt !== undefined });
    if (found === undefined) return;
    retype(found === null ? '' : query);
    if (found === null) onTaken?.();
    else setDoubt({ label, alike: found });
  }

  function move(step: number): void {
    if (choices.length === 0) return;
    const next = (active + step + choices.length) % choices.length;
    setMoved(choices[next].label);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, isComposing } = event;
    if (ctrlKey || metaKey || altKey || isComposing) return;
    const isMeant = !isHasty(event);
    const chosen = key === 'Enter' ? current : choices.find(({ digit }) => query === '' && digit === key);
    const other = query === '' ? keys?.[key] : undefined;
    if (chosen || other) {
      if (isMeant) void send(chosen ? () => pick(chosen) : () => other?.());
    } else if (key === 'ArrowDown' || key === 'ArrowUp') move(key === 'ArrowDown' ? 1 : -1);
    else if (key === 'Escape') retype('');
    else return;
    event.preventDefault();
  }

  return (
    <div class="picker">
      <label for={id}>{prompt}</label>
      <input
        id={id}
        ref={input}
        type="text"
        role="combobox"
        aria-expanded="true"
        aria-autocomplete="list"
        aria-controls={`${id}-list`}
        aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={200}
        placeholder="Search, or name a new intent"
        value={query}
        onInput={({ currentTarget }) => {
          forgetKey();
          retype(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
      />
      {doubt && (
        <p class="warning" role="alert">
          <bdi>{doubt.label}</bdi> is no intent yet.{' '}
          {slip === undefined ? (
            'Make it one?'
          ) : (
            <>
              Did you mean <bdi>{labelName(slip, view)}</bdi>?
            </>
          )}
        </p>
      )}
      <div id={`${id}-list`} role="listbox" aria-label="Intents" tabIndex={-1}>
        {choices.map((choice, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the box above takes the keys
          <div
            key={choice.label}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => send(() => pick(choice))}
          >
            <kbd>{choice.isNew ? '+' : choice.digit}</kbd>
            <bdi class="intent">{labelName(choice.label, view)}</bdi>
            <span class="muted">{choice.hint}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
