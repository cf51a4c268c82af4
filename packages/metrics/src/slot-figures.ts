import type { LabelMetrics } from './open-world-metrics.ts';

export interface NamedSpan {
  name: string;
  start: number;
  end: number;
}

/** The slots that were found in a text, beside those that it marks. */
export interface SlotRow {
  slots?: readonly NamedSpan[];
  marked?: readonly NamedSpan[];
}

export interface SlotFigures {
  /** Over all spans. Null where no row marks any. */
  slotF1: number | null;
  /** By name, as `label`. */
  slots: LabelMetrics[];
}

export const isAmong = ({ name, start, end }: NamedSpan, spans: readonly NamedSpan[] = []): boolean =>
  spans.some((span) => span.name === name && span.start === start && span.end === end);

/** Span F1, as CoNLL counts it: a span is right only if its name and both its ends are. */
export function slotFigures(rows: readonly SlotRow[]): SlotFigures {
  const marked = rows.flatMap((row) => row.marked ?? []);
  if (marked.length === 0) return { slotF1: null, slots: [] };
  const found = rows.flatMap((row) => row.slots ?? []);
  const right = rows.flatMap((row) => row.slots?.filter((span) => isAmong(span, row.marked)) ?? []);
  const names = [...new Set([...marked, ...found].map(({ name }) => name))].sort();
  return {
    slotF1: (2 * right.length) / (marked.length + found.length),
    slots: names.map((label) => {
      const [support, given, hits] = [marked, found, right].map(
        (spans) => spans.filter(({ name }) => name === label).length,
      );
      return {
        label,
        support,
        precision: hits / (given || 1),
        recall: hits / (support || 1),
        f1: (2 * hits) / (support + given),
      };
    }),
  };
}
