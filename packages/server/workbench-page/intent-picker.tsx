import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnswerRequest } from '../src/workbench/messages.ts';
import { type Choice, searchChoices, suggestedChoices } from './choices.ts';
import type { Workbench } from './use-workbench.ts';
import { labelName } from './words.ts';

interface Props {
  workbench: Workbench;
  prompt: string;
  subject: Pick<AnswerRequest, 'texts' | 'picked'>;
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
  const [active, setActive] = useState(0);
  const [doubt, setDoubt] = useState<{ typed: string; known: string }>();

  let choices = query.trim() === '' ? suggestedChoices(view, suggestions) : searchChoices(view, query);
  if (query === draft) choices = choices.toSorted((a, b) => Number(b.isNew ?? 0) - Number(a.isNew ?? 0));
  if (doubt) {
    choices = [
      { label: doubt.known, hint: 'yes, this one' },
      { label: doubt.typed, hint: 'no, a new intent', isNew: true },
    ];
  }

  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function retype(text: string): void {
    setQuery(text);
    setActive(0);
    setDoubt(undefined);
  }

  /** A key that comes while another is being written was meant for a text that is about to go. */
  async function send(task: () => unknown): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    await task();
    isSending.current = false;
  }

  async function pick({ label }: Choice): Promise<void> {
    if (subject.texts.length === 0) return;
    const known = await workbench.answer({ ...subject, label, isMeant: doubt !== undefined });
    if (known === undefined) return;
    retype(known === null ? '' : query);
    if (known === null) onTaken?.();
    else setDoubt({ typed: label, known });
  }

  function move(step: number): void {
    const next = (active + step + choices.length) % choices.length;
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, isComposing, repeat } = event;
    if (ctrlKey || metaKey || altKey || isComposing) return;
    const chosen = key === 'Enter' ? choices[active] : choices.find(({ digit }) => query === '' && digit === key);
    const other = query === '' ? keys?.[key] : undefined;
    if (chosen || other) {
      // A key that is held down must not answer texts that nobody has read.
      if (!repeat) void send(chosen ? () => pick(chosen) : () => other?.());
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
        aria-activedescendant={`${id}-${active}`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={200}
        placeholder="Search, or name a new intent"
        value={query}
        onInput={({ currentTarget }) => retype(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {doubt && (
        <p class="warning" role="alert">
          Did you mean <bdi>{labelName(doubt.known, view)}</bdi>?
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
