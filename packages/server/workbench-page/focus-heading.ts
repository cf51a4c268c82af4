/** For when what had the focus is about to go. */
export function focusHeading(options?: FocusOptions): void {
  document.querySelector<HTMLElement>('main h2')?.focus(options);
}
