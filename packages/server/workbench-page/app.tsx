import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { AnswersPanel } from './answers-panel.tsx';
import { ExamplesPanel } from './examples-panel.tsx';
import { GroupsPanel } from './groups-panel.tsx';
import { OfferLink, Offers } from './offers.tsx';
import { Progress } from './progress.tsx';
import { QueuePanel } from './queue-panel.tsx';
import { SavePanel } from './save-panel.tsx';
import { useLink } from './use-link.ts';
import { useWorkbench, type Workbench } from './use-workbench.ts';

const PANELS = [
  { hash: '#queue', name: 'Queue', title: 'Answer what the model asks', Panel: QueuePanel },
  { hash: '#groups', name: 'Groups', title: 'Find new intents', Panel: GroupsPanel },
  { hash: '#examples', name: 'Examples', title: 'Mend suspect examples', Panel: ExamplesPanel },
  { hash: '#answers', name: 'Answers', title: 'Look over your answers', Panel: AnswersPanel },
  { hash: '#save', name: 'Save', title: 'Save the better model', Panel: SavePanel },
];

const LOST =
  'The workbench has stopped, and takes no answers. All that showed as taken is in the sheet. Run the same command again, and open the new address that it prints.';

export function App(): VNode {
  const link = useLink();
  const workbench = useWorkbench(link);
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener('hashchange', () => setHash(location.hash)), []);
  const current = PANELS.find((panel) => panel.hash === hash) ?? PANELS[0];
  const files = workbench?.view.files;
  return (
    <div class="page">
      <header>
        <h1>Workbench</h1>
        <p class="muted">{files && `${files.model} on ${files.log}`}</p>
        <nav aria-label="Steps">
          {PANELS.map((panel) => (
            <a key={panel.hash} href={panel.hash} aria-current={panel === current ? 'page' : undefined}>
              {panel.name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <h2 tabIndex={-1}>{current.title}</h2>
        {workbench && <current.Panel workbench={workbench} />}
        {workbench && <Offers workbench={workbench} />}
      </main>
      {workbench && <Progress view={workbench.view} />}
      <footer>
        <p class="warning" role="alert">
          {link.isLost ? LOST : link.problem}
        </p>
        {workbench && <OfferLink offers={workbench.offers} />}
        {workbench && <LastStep workbench={workbench} />}
      </footer>
    </div>
  );
}

function LastStep({ workbench: { view, notice, undo } }: { workbench: Workbench }): VNode {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey, shiftKey, repeat, target } = event;
      const isTyping = target instanceof HTMLInputElement && target.type !== 'checkbox' && target.value !== '';
      if (key !== 'z' || !(ctrlKey || metaKey) || shiftKey || isTyping) return;
      event.preventDefault();
      if (!repeat) void undo();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [undo]);
  return (
    <div class="last-step">
      <p role="status">{notice || `Each answer is written to ${view.files.answers} before it shows here.`}</p>
      <button type="button" aria-disabled={!view.canUndo} aria-keyshortcuts="Control+Z" onClick={undo}>
        Undo
      </button>
    </div>
  );
}
