import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GroupView } from '../src/workbench/messages.ts';
import { focusHeading } from './focus-heading.ts';
import { IntentPicker } from './intent-picker.tsx';
import { TickList } from './tick-list.tsx';
import { useResult, type Workbench } from './use-workbench.ts';
import { Waiting } from './waiting.tsx';
import { count } from './words.ts';

export function GroupsPanel({ workbench }: { workbench: Workbench }): VNode {
  const [open, setOpen] = useState<string>();
  // A group that is closed is loaded again, with its ticks.
  const [found, reload] = useResult(workbench, 'groups', `${workbench.view.revision} ${open}`);
  if (!found) return <Waiting workbench={workbench} hasFailed={found === null} retry={reload} />;
  const close = (): void => {
    setOpen(undefined);
    focusHeading();
  };
  let lead = 'These texts belong together, and may be an intent that the model lacks. Open a group to name it.';
  if (found.groups.length === 0) lead = 'The texts that are left do not fall into groups.';
  if (found.considered === 0) lead = 'The model rejects nothing in the log that you have not answered.';
  return (
    <>
      <p class="muted">{lead}</p>
      <ul class="cards">
        {found.groups.map((group) => {
          const key = group.name;
          return (
            <li key={key} class="card">
              <h3>
                <button
                  type="button"
                  class="plain"
                  aria-expanded={open === key}
                  onClick={() => setOpen(open === key ? undefined : key)}
                >
                  <bdi>{group.name}</bdi>
                </button>
              </h3>
              <p class="muted">
                {count(group.size, 'message')}.
                {group.nearestIntent !== null && (
                  <>
                    {' '}
                    The nearest intent is <bdi>{group.nearestIntent}</bdi>.
                  </>
                )}
              </p>
              {open === key ? (
                <GroupForm workbench={workbench} group={group} onTaken={close} />
              ) : (
                <ul class="typical">
                  {group.texts.slice(0, 3).map(({ text }) => (
                    <li key={text}>
                      <bdi>{text}</bdi>
                    </li>
                  ))}
                </ul>
              )}
            </li>
          );
        })}
      </ul>
      <div class="row">
        <button type="button" onClick={() => reload({ again: true })}>
          Group the rejected texts again
        </button>
        <button type="button" onClick={() => reload({ again: true, all: true })}>
          Group every text
        </button>
      </div>
    </>
  );
}

function GroupForm({
  workbench,
  group,
  onTaken,
}: {
  workbench: Workbench;
  group: GroupView;
  onTaken: () => void;
}): VNode {
  // The server keeps the ticks too. These show at once.
  const [ticks, setTicks] = useState(new Map<string, boolean>());
  const texts = group.texts.filter(({ text, isTicked }) => ticks.get(text) ?? isTicked).map(({ text }) => text);
  function tick(chosen: string[], isTicked: boolean): void {
    setTicks((now) => new Map([...now, ...chosen.map((text) => [text, isTicked] as const)]));
    void workbench.act('tick', { texts: chosen, isTicked });
  }
  return (
    <div class="halves">
      <TickList
        legend="Tick what belongs. The least typical come last."
        texts={group.texts}
        ticked={texts}
        onTick={tick}
      />
      <IntentPicker
        workbench={workbench}
        prompt={texts.length > 0 ? `Name the intent of ${count(texts.length, 'ticked text')}` : 'Tick a text first'}
        subject={{ texts, picked: 'group' }}
        draft={group.label}
        suggestions={group.nearestIntent === null ? [] : [group.nearestIntent]}
        onTaken={onTaken}
      />
    </div>
  );
}
