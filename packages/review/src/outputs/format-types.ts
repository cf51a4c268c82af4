import type { SlotDeclaration } from '@ood/runtime';

/** The first line of every such file, by which a later export knows that it may replace it. */
export const TYPES_HEADER = '// Written by "ood export --types". Do not edit.';

interface NamedSlot {
  name: string;
  declared: SlotDeclaration | null;
  /** The intents that mark it. */
  intents: readonly number[];
}

const union = (name: string, members: readonly string[]): string =>
  `export type ${name} =\n${members.map((member) => `  | ${member}`).join('\n')};\n`;

function valueType({ declared, intents }: NamedSlot): string {
  const { values, type } = declared ?? {};
  if (type === 'amount') return 'number | null; currency?: string';
  if (type) return type === 'number' ? 'number | null' : 'string | null';
  // A slot that is marked too may take words that are not listed.
  const listed: string[] = !values || intents.length > 0 ? [] : Array.isArray(values) ? values : Object.keys(values);
  return listed.map((value) => JSON.stringify(value)).join(' | ') || 'string';
}

/** The intents and any slots as TypeScript types, for `open<Intent, Slot>` and `load<Intent, Slot>`. */
export function formatTypes(labels: readonly string[], slots: readonly NamedSlot[] = []): string {
  const intents = union(
    'Intent',
    labels.map((label) => JSON.stringify(label)),
  );
  const members = slots.map(
    (slot) =>
      `{ name: ${JSON.stringify(slot.name)}; value: ${valueType(slot)}; text: string; start: number; end: number }`,
  );
  return `${TYPES_HEADER}\n${intents}${slots.length > 0 ? union('Slot', members) : ''}`;
}
