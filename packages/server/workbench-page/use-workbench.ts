import { useEffect, useState } from 'preact/hooks';
import type { AnswerRequest, Body, Result, View } from '../src/workbench/messages.ts';
import type { Act, Link } from './use-link.ts';
import { count, labelName } from './words.ts';

/** Out-of-scope answers that may belong to a new intent. */
export interface Offer {
  label: string;
  texts: string[];
}

export interface Workbench {
  view: View;
  act: Act;
  answer: (request: AnswerRequest) => Promise<Result<'answer'> | undefined>;
  undo: () => Promise<void>;
  /** What was last done. */
  notice: string;
  say: (notice: string) => void;
  /** What the server is computing. */
  work: string | null;
  offers: Offer[];
  /** Looks for an offer for this intent, and says how many texts it has. */
  findOffer: (label: string) => Promise<number | undefined>;
  dropOffer: (label: string) => void;
}

/** What the panels work with. Undefined until the server has answered. */
export function useWorkbench({ view, act, work }: Link): Workbench | undefined {
  const [notice, say] = useState('');
  const [found, setFound] = useState<Offer[]>([]);
  if (!view) return undefined;

  const dropOffer = (label: string): void => setFound((now) => now.filter((offer) => offer.label !== label));
  const findOffer: Workbench['findOffer'] = async (label) => {
    const texts = await act('outOfScopeLike', { label });
    dropOffer(label);
    if (texts) setFound((now) => [...now, { label, texts }]);
    return texts?.length;
  };
  const answer: Workbench['answer'] = async (request) => {
    const alike = await act('answer', request);
    if (alike !== null) return alike;
    const { texts, label, isMeant } = request;
    say(`Taken as ${labelName(label, view)}: ${texts.length === 1 ? `“${texts[0]}”` : count(texts.length, 'text')}`);
    if (isMeant) void findOffer(label);
    return null;
  };
  const undo = async (): Promise<void> => {
    const what = view.canUndo ? await act('undo', {}) : undefined;
    if (what) say(`Undid ${what}`);
    // A step that was overtaken is gone, and may have been the last.
    else await act('view', {});
  };

  const outOfScope = new Set(view.answers.filter(({ label }) => label === view.outOfScope).map(({ text }) => text));
  const offers = found
    .map(({ label, texts }) => ({ label, texts: texts.filter((text) => outOfScope.has(text)) }))
    .filter(({ label, texts }) => texts.length > 0 && view.intents.some((intent) => intent.label === label));
  return { view, act, answer, undo, notice, say, work, offers, findOffer, dropOffer };
}

/** The result of an action that a part of the page needs: undefined while it is computed, and null if that failed. */
export function useResult<Name extends 'nextRound' | 'groups' | 'check' | 'preview'>(
  { act }: Workbench,
  name: Name,
  changes?: unknown,
): [Result<Name> | null | undefined, reload: (body?: Body<Name>) => Promise<void>] {
  const [result, setResult] = useState<Result<Name> | null>();
  const load = async (body: Body<Name> = {}): Promise<void> => setResult((await act(name, body)) ?? null);
  useEffect(() => void load(), [changes]);
  const reload = (body?: Body<Name>): Promise<void> => {
    setResult(undefined);
    return load(body);
  };
  return [result, reload];
}
