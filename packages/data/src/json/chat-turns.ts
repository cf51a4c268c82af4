import { isObject } from '../recognise.ts';

const USER = /^(user|human|customer)$/i;
const OTHER = /^(assistant|system|developer|tool|function|model|bot|agent|ai|gpt)$/i;

const speakerOf = (turn: unknown): string => (isObject(turn) ? String(turn.role ?? turn.from) : '');
const isTurn = (turn: unknown): boolean => USER.test(speakerOf(turn)) || OTHER.test(speakerOf(turn));

/** What the user said in a conversation, `{messages: [{role, content}, …]}`, or in one turn. Undefined if it is neither. */
export function usersTurns(record: unknown): string[] | undefined {
  const turns = [isObject(record) ? (record.messages ?? record.conversations ?? record) : record].flat();
  if (!turns.some(isTurn)) return undefined;
  const own = turns.filter((turn) => USER.test(speakerOf(turn))) as Record<string, unknown>[];
  const contents = own.map((turn) => turn.content ?? turn.parts ?? turn.text ?? turn.value);
  // The texts are under some other key, which the user will be asked for.
  if (contents.includes(undefined)) return undefined;
  return contents.map(textOf).filter(Boolean);
}

/** A content is a text, or a list of parts among which are pictures and tools' results. */
function textOf(content: unknown): string {
  const parts = [content].flat().map((part) => (isObject(part) ? part.text : part));
  return parts
    .filter((part) => typeof part === 'string')
    .join('\n')
    .trim();
}
