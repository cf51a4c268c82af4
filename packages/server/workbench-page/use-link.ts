import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { Actions, Body, Result, Status, View } from '../src/workbench/messages.ts';
import { settleAfter } from './settle.ts';

/** Undefined where it failed, which the page then says. */
export type Act = <Name extends keyof Actions>(name: Name, body: Body<Name>) => Promise<Result<Name> | undefined>;

export interface Link {
  view?: View;
  act: Act;
  /** What the server is computing. */
  work: string | null;
  /** Why the last action failed. */
  problem: string;
  isLost: boolean;
}

const HEARTBEAT_MS = 1000;
const HEADERS = { 'content-type': 'application/json', 'x-tab': crypto.randomUUID() };
/** The actions that move what is under the pointer. */
const CHANGES: readonly (keyof Actions)[] = ['answer', 'takeBack', 'skip', 'undo'];
/** The page sends these by itself, so they leave a problem on show. */
const UNASKED: readonly (keyof Actions)[] = ['view', 'search', 'groups', 'nextRound', 'outOfScopeLike'];

/** The page's one link to the server. It shows only what the server has said, so nothing looks taken that is not on disk. */
export function useLink(): Link {
  const [view, setView] = useState<View>();
  const [problem, setProblem] = useState('');
  const [work, setWork] = useState<string | null>(null);
  const [isLost, setLost] = useState(false);
  const shown = useRef<View>(undefined);
  /** How many of this tab's own changes are under way. */
  const changing = useRef(0);

  const send: Act = useCallback(async (name, body) => {
    try {
      const response = await fetch(`api/${name}`, { method: 'POST', headers: HEADERS, body: JSON.stringify(body) });
      const reply = await response.json();
      if (!response.ok) setProblem(name === 'view' ? reply.message : `That was not done. ${reply.message}`);
      else {
        if (!CHANGES.includes(name) && changing.current === 0 && hasMoved(shown.current, reply.view))
          settleAfter(undefined, { stopsKeys: true });
        shown.current = reply.view;
        setView(reply.view);
      }
      return reply.result;
    } catch {
      setLost(true);
    }
  }, []);

  const act: Act = useCallback(
    (name, body) => {
      const sent = send(name, body);
      if (!UNASKED.includes(name)) setProblem('');
      if (CHANGES.includes(name)) {
        changing.current++;
        settleAfter(sent.finally(() => changing.current--));
      }
      return sent;
    },
    [send],
  );

  useEffect(() => {
    let timer: number;
    async function listen(): Promise<void> {
      const response = await fetch('api/status').catch(() => undefined);
      // A workbench that was started again refuses this page's token.
      const status: Status | undefined = response?.ok ? await response.json().catch(() => undefined) : undefined;
      setLost(!status);
      setWork(status?.work ?? null);
      if (status && status.revision !== shown.current?.revision) await send('view', {});
      timer = window.setTimeout(listen, HEARTBEAT_MS);
    }
    void listen();
    return () => clearTimeout(timer);
  }, [send]);

  return { view, act, work, problem, isLost };
}

/** Whether another tab or program has put something else where the user may be about to act. */
function hasMoved(before: View | undefined, after: View): boolean {
  if (!before) return false;
  const [question] = before.queue;
  return before.answers.length !== after.answers.length || (question && question.text !== after.queue[0]?.text);
}
