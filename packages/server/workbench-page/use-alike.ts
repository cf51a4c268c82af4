import { useEffect, useState } from 'preact/hooks';
import type { Alike } from '../src/workbench/messages.ts';
import type { Act } from './use-link.ts';

/** A little longer than the gap between two keys of a steady typist. */
const PAUSE_MS = 200;

/** The intents that are like the words typed. Undefined until the server has answered for these very words. */
export function useAlike(act: Act, query: string): Alike | undefined {
  const [found, setFound] = useState<{ query: string; alike: Alike }>();
  useEffect(() => {
    if (query.trim() === '') return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const alike = await act('search', { query });
      if (isCurrent) setFound({ query, alike: alike ?? { bySpelling: [], byMeaning: [] } });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [act, query]);
  return found?.query === query ? found.alike : undefined;
}
