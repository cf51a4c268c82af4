import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Actions, AnswerRequest, Body, Result, Status, View } from '../src/workbench/messages.ts';
import { count, labelName } from './words.ts';

/** Undefined where it failed, which the page then says. */
export type Act = <Name extends keyof Actions>(name: Name, body: Body<Name>) => Promise<Result<Name> | undefined>;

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
  /** Goes up each time that the server comes back, for the parts that must then ask again. */
  restarts: number;
}

const HEARTBEAT_MS = 1000;

/** The page's one link to the server. It shows only what the server has said, so nothing looks taken that is not on disk. */
export function useWorkbench(): { workbench?: Workbench; problem: string; isLost: boolean } {
  const [view, setView] = useState<View>();
  const [notice, say] = useState('');
  const [problem, setProblem] = useState('');
  const [{ work, isLost, restarts }, setLink] = useState({ work: null as string | null, isLost: false, restarts: 0 });

  const act: Act = useCallback(async (name, body) => {
    setProblem('');
    try {
      const headers = { 'content-type': 'application/json' };
      const response = await fetch(`api/${name}`, { method: 'POST', headers, body: JSON.stringify(body) });
      const reply = await response.json();
      if (response.ok) setView(reply.view);
      else setProblem(`That was not done. ${reply.message}`);
      return reply.result;
    } catch {
      setLink((link) => ({ ...link, isLost: true }));
    }
  }, []);

  useEffect(() => void act('view', {}), [act, restarts]);
  useEffect(() => {
    let timer: number;
    async function listen(): Promise<void> {
      try {
        const { work }: Status = await (await fetch('api/status')).json();
        setLink((link) => ({ work, isLost: false, restarts: link.restarts + Number(link.isLost) }));
      } catch {
        setLink((link) => ({ ...link, work: null, isLost: true }));
      }
      timer = window.setTimeout(listen, HEARTBEAT_MS);
    }
    void listen();
    return () => clearTimeout(timer);
  }, []);

  if (!view) return { problem, isLost };
  const answer: Workbench['answer'] = async (request) => {
    const lookalike = await act('answer', request);
    const { texts, label } = request;
    if (lookalike === null)
      say(`Taken as ${labelName(label, view)}: ${texts.length === 1 ? `“${texts[0]}”` : count(texts.length, 'text')}`);
    return lookalike;
  };
  const undo = async (): Promise<void> => {
    const what = view.canUndo ? await act('undo', {}) : undefined;
    if (what) say(`Undid ${what}`);
  };
  return { workbench: { view, act, answer, undo, notice, say, work, restarts }, problem, isLost };
}

/** The result of an action that a part of the page needs: undefined while it is computed, and null if that failed. */
export function useResult<Name extends keyof Actions>(
  { act, restarts }: Workbench,
  name: Name,
  changes?: unknown,
): [Result<Name> | null | undefined, reload: (body?: Body<Name>) => Promise<void>] {
  const [result, setResult] = useState<Result<Name> | null>();
  const load = async (body: Body<Name> = {}): Promise<void> => setResult((await act(name, body)) ?? null);
  useEffect(() => void load(), [restarts, changes]);
  const reload = (body?: Body<Name>): Promise<void> => {
    setResult(undefined);
    return load(body);
  };
  return [result, reload];
}
