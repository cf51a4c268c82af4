/** A measured share, or a dash where it does not apply. */
export function percent(share: number | null | undefined): string {
  return typeof share !== 'number' ? '–' : `${(100 * share).toFixed(1)}%`;
}
