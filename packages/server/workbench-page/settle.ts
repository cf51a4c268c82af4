// A second click, or one that comes as the page changes, was aimed at something that is no longer there.

/** Longer than the gap in nearly every double click, and shorter than it takes to read a text and aim. */
const SETTLE_MS = 400;
/** A key bounces, or is struck twice by mistake, within this time. Nobody reads a text in it. */
const BOUNCE_MS = 200;

let holds = 0;
/** The holds that stop keys too, since the change was none of this user's doing. */
let keyHolds = 0;
let lastKey = { key: '', timeStamp: 0 };

function hold(step: number, stopsKeys: boolean): void {
  holds += step;
  if (stopsKeys) keyHolds += step;
  document.body.classList.toggle('settling', holds > 0);
}

/** Takes no clicks until a moment after the change is done. */
export function settleAfter(change?: Promise<unknown>, { stopsKeys = false } = {}): void {
  const end = (): unknown => setTimeout(() => hold(-1, stopsKeys), SETTLE_MS);
  hold(1, stopsKeys);
  Promise.resolve(change).then(end, end);
}

/** Whether a key comes too soon to be meant for what is shown. */
export function isHasty({ key, timeStamp, repeat }: KeyboardEvent): boolean {
  const isBounce = key === lastKey.key && timeStamp - lastKey.timeStamp < BOUNCE_MS;
  lastKey = { key, timeStamp };
  return repeat || isBounce || keyHolds > 0;
}

/** What was typed since the last key shows that the next one is meant. */
export function forgetKey(): void {
  lastKey = { key: '', timeStamp: 0 };
}

function dropWhileSettling(event: MouseEvent): void {
  const isByKeyboard = event.isTrusted && event.detail === 0;
  if (holds === 0 || isByKeyboard || (event.target as Element).closest('nav')) return;
  event.preventDefault();
  event.stopPropagation();
}

// Pressing the button would take the focus from the box.
for (const type of ['mousedown', 'click'] as const) addEventListener(type, dropWhileSettling, { capture: true });
