import { expect, it, vi } from 'vitest';
import { mergeAnswers } from '../train/merge-answers.ts';
import { judgeTeacher } from './judge-teacher.ts';

const NONE = 'out_of_scope';
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const taught = (text, label, more) => ({ text, label, origin: 'even', by: 'llm', ...more });

it("a person's label outranks a teacher's, in any order", () => {
  const [person, teacher] = [{ text: 'x', label: 'a', origin: 'even' }, taught('X', 'b')];
  const merge = (examples, answers) => mergeAnswers(examples, answers, expect.unreachable).examples;
  expect(merge([], [person, teacher])).toEqual([person]);
  expect(merge([], [teacher, person])).toEqual([person]);
  expect(merge([person], [teacher])).toEqual([person]);
  expect(merge([{ text: 'x', label: 'a' }], [teacher])).toEqual([{ text: 'x', label: 'a' }]);
  for (const label of ['a', 'b'])
    expect(merge([teacher], [{ ...person, label }])).toEqual([{ ...person, text: 'X', label }]);
  expect(merge([teacher], [taught('X', 'a')])).toEqual([taught('X', 'a')]);
});

it.each([
  [{ accepted: 2, rejected: 2, confused: 5 }, 'trusted'],
  [{ accepted: 4 }, 'accepts too much'],
  [{ rejected: 4 }, 'rejects too much'],
  [{ accepted: 4, rejected: 4 }, 'unreliable'],
  [{ confused: 8 }, 'unreliable'],
])(
  'a teacher with %j of 25 texts of each kind is judged "%s"',
  ({ accepted = 0, rejected = 0, confused = 0 }, trust) => {
    const pairs = [
      ...many(25, (n) => ({ label: NONE, said: n < accepted ? 'a' : NONE })),
      ...many(25, (n) => ({ label: 'a', said: n < rejected ? NONE : n < rejected + confused ? 'b' : 'a' })),
    ];
    expect(judgeTeacher(pairs)).toEqual({ trust, outOfScope: 25, valid: 25, accepted, rejected, confused });
  },
);

const strangers = many(12, (n) => ({ text: `stranger ${n}`, label: NONE, origin: 'even' }));
const ALL = ['agreed', 'widened', 'narrowed'];

it.each([
  ['trusted', strangers, ALL],
  ['accepts too much', strangers, ['agreed', 'narrowed']],
  ['rejects too much', strangers, ['agreed', 'widened']],
  ['unreliable', [], ['agreed']],
  [undefined, [], ALL],
  [undefined, strangers, ['agreed', 'narrowed']],
  [undefined, [...strangers, ...strangers.map(({ text }) => taught(text, NONE))], ALL],
  ['unchecked', [...strangers, ...strangers.map(({ text }) => taught(text, 'a'))], ['agreed', 'narrowed']],
])('learns what is safe of a teacher marked %s (%#)', (trust, others, learnt) => {
  const answers = [
    taught('agreed', 'a', { suggested: 'a', trust }),
    taught('widened', 'a', { suggested: NONE, trust }),
    taught('narrowed', NONE, { suggested: 'a', trust }),
  ];
  const warn = vi.fn();
  const own = mergeAnswers([], [...others, ...answers], warn).examples.filter(({ by }) => by);
  expect(own.map(({ text, origin }) => [text, origin])).toEqual(
    learnt.map((text) => [text, learnt === ALL ? 'even' : 'answer']),
  );
  expect(warn).toHaveBeenCalledTimes(learnt === ALL ? 0 : 1);
});
