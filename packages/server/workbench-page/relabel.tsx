import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { AnswerRequest } from '../src/workbench/messages.ts';
import { IntentPicker } from './intent-picker.tsx';
import type { Workbench } from './use-workbench.ts';

interface Props {
  workbench: Workbench;
  subject: Pick<AnswerRequest, 'texts' | 'picked' | 'replaces'>;
  verb?: string;
  /** What comes before the button. */
  children: ComponentChildren;
}

/** A row of buttons, whose last opens a picker for any other intent. */
export function Relabel({ workbench, subject, verb = 'Another intent', children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    opener.current?.focus();
  };
  return (
    <>
      <div class="row">
        {children}
        <button type="button" ref={opener} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {verb}…
        </button>
      </div>
      {isOpen && (
        <IntentPicker
          workbench={workbench}
          prompt="Which intent is it?"
          subject={subject}
          keys={{ Escape: close }}
          onTaken={close}
        />
      )}
    </>
  );
}
