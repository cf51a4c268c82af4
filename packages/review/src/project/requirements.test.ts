import { expect, it } from 'vitest';
import { checkMeasurable, judge, parseRequirement } from './requirements.ts';

it.each([
  ['accuracy>=0.973', true],
  [' Accuracy >= 97.3 % ', true],
  ['accuracy>.973', false],
  ['accuracy<=0.973', true],
  ['accuracy>=0.9731', false],
  ['false-reject<0.11', true],
  ['falseReject<10%', false],
])('%j is %s', (text, met) => {
  expect(judge(parseRequirement(text), { accuracy: 973 / 1000, falseReject: 0.1 }).met).toBe(met);
});

it.each([
  ['accuracy', 'in quotes'],
  ['', 'in quotes'],
  ['accuracy=>0.8', 'one of >='],
  ['accuracy>=0,8', 'such as'],
  ['accuracy>=0.8,auroc>0.9', 'such as'],
  ['accuracy>=80', '0.8 or 80%'],
  ['acuracy>=0.8', 'Unknown figure "acuracy". Valid: accuracy,'],
  ['constructor>0', 'Unknown figure'],
])('refuses %j', (text, message) => {
  expect(() => parseRequirement(text)).toThrow(message);
});

it('a figure that does not apply is an error that says why', () => {
  const [has, requirements] = [{ intents: false, inScope: true, outOfScope: true }, [parseRequirement('accuracy<1')]];
  expect(() => checkMeasurable(requirements, has)).toThrow('names no intents');
  expect(() => judge(parseRequirement('auroc<1'), { auroc: null })).toThrow('cannot measure auroc');
});
