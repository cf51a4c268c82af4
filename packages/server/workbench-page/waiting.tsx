import type { VNode } from 'preact';
import type { Workbench } from './use-workbench.ts';

/** Stands in for a result that `useResult` does not have. */
export function Waiting(props: { workbench: Workbench; hasFailed: boolean; retry: () => unknown }): VNode {
  if (props.hasFailed) {
    return (
      <button type="button" onClick={() => props.retry()}>
        Try again
      </button>
    );
  }
  return (
    <p class="waiting">
      <progress aria-label="Working" /> {props.workbench.work ?? 'Working'}…
    </p>
  );
}
