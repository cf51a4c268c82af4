import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GroupView } from '../src/workbench/messages.ts';
import { focusHeading } from './focus-heading.ts';
import { IntentPicker } from './intent-picker.tsx';
import { useResult, type Workbench } from './use-workbench.ts';
import { Waiting } from './waiting.tsx';
import { count } from './words.ts';

export function GroupsPanel({ workbench }: { workbench: Workbench }): VNode {
  const [found, reload] = useResult(workbench, 'groups', workbench.view.answers.length);
  const [open, setOpen] = useState<string>();
  if (!found) return <Waiting workbench={workbench} hasFailed={found === null} retry={reload} />;
  let lead = 'These texts belong together, and may be an intent that the model lacks. Open a group to name it.';
  if (found.groups.length === 0) lead = 'The texts that are left do not fall into groups.';
  if (found.considered === 0) lead = 'The model rejects nothing in the log that you have not answered.';
  return (
    <>
      <p class="muted">{lead}</p>
      <ul class="cards">
        {found.groups.map((group) => {
          const key = group.texts[0].text;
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
                <GroupForm workbench={workbench} group={group} />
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

function GroupForm({ workbench, group }: { workbench: Workbench; group: GroupView }): VNode {
  const [trimmed, setTrimmed] = useState<readonly string[]>([]);
  const all = group.texts.map(({ text }) => text);
  const texts = all.filter((text) => !trimmed.includes(text));
  const toggle = (text: string): void =>
    setTrimmed((now) => (now.includes(text) ? now.filter((other) => other !== text) : [...now, text]));
  return (
    <div class="halves">
      <fieldset>
        <legend>Untick what does not belong. The least typical come last.</legend>
        <div class="ticks">
          {group.texts.map(({ text, count }) => (
            <label key={text}>
              <input type="checkbox" checked={!trimmed.includes(text)} onChange={() => toggle(text)} />
              <span>
                <bdi>{text}</bdi> {count > 1 && <span class="muted">×{count}</span>}
              </span>
            </label>
          ))}
        </div>
        <button type="button" onClick={() => setTrimmed(texts.length > 0 ? all : [])}>
          {texts.length > 0 ? 'Untick all' : 'Tick all'}
        </button>
      </fieldset>
      <IntentPicker
        workbench={workbench}
        prompt={texts.length > 0 ? `Name the intent of ${count(texts.length, 'ticked text')}` : 'Tick a text first'}
        subject={{ texts, picked: 'group' }}
        draft={group.label}
        suggestions={group.nearestIntent === null ? [] : [group.nearestIntent]}
        onTaken={focusHeading}
      />
    </div>
  );
}
