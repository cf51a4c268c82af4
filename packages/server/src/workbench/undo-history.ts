import { InputError } from '@ood/core/errors';

export interface Step {
  /** Follows "Undid". */
  what: string;
  /** Why it can no longer be undone, if so. */
  obstacle?: () => InputError | undefined;
  undo: () => unknown;
}

/** What each tab has done. A tab undoes only its own steps. */
export class UndoHistory {
  readonly #steps = new Map<string, Step[]>();

  has(tab: string): boolean {
    return Boolean(this.#steps.get(tab)?.length);
  }

  add(tab: string, step: Step): void {
    this.#steps.set(tab, [...(this.#steps.get(tab) ?? []), step]);
  }

  /** Says what was undone. A step that was overtaken is dropped, and one that merely failed can be tried again. */
  async undo(tab: string): Promise<string> {
    const step = this.#steps.get(tab)?.pop();
    if (!step) throw new InputError('There is nothing to undo.');
    const obstacle = step.obstacle?.();
    if (obstacle) throw obstacle;
    try {
      await step.undo();
    } catch (error) {
      this.add(tab, step);
      throw error;
    }
    return step.what;
  }
}
