// What options and model files are checked by. A schema library would double the size of a page that only predicts.

/** Says what is wrong with a value, which has the given name, or gives undefined. */
export type Rule = (value: unknown, name: string) => string | undefined;

/** One for every field, so that the compiler keeps a type and its check in step. */
export type Rules<Fields> = Record<keyof Fields, Rule>;

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return 'another list';
  return typeof value === 'object' && value !== null ? 'another object' : String(value).slice(0, 60);
}

export function rule(expected: string, fits: (value: never) => boolean): Rule {
  return (value, name) => (fits(value as never) ? undefined : `"${name}" must be ${expected}; got ${shown(value)}.`);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

/** For a value that is checked where it is used. */
export const anything: Rule = () => undefined;
export const string: Rule = rule('a string', (value) => typeof value === 'string');
export const boolean: Rule = rule('true or false', (value) => typeof value === 'boolean');
export const callback: Rule = rule('a function', (value) => typeof value === 'function');
export const finite: Rule = rule('a number', Number.isFinite);
export const strings: Rule = rule(
  'an array of strings',
  (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
);

const range = (least: number, most: number): string => `from ${least} ${most < Infinity ? `to ${most}` : 'up'}`;

export const between = (least: number, most: number = Infinity): Rule =>
  rule(`a number ${range(least, most)}`, (value: number) => Number.isFinite(value) && value >= least && value <= most);

export const whole = (least: number, most: number = Infinity): Rule =>
  rule(
    `a whole number ${range(least, most)}`,
    (value: number) => Number.isInteger(value) && value >= least && value <= most,
  );

export const oneOf = (...values: unknown[]): Rule =>
  rule(`one of ${values.map((value) => JSON.stringify(value)).join(', ')}`, (value) => values.includes(value));

export const orNull =
  (inner: Rule): Rule =>
  (value, name) =>
    value === null ? undefined : inner(value, name);

export const optional =
  (inner: Rule): Rule =>
  (value, name) =>
    value === undefined ? undefined : inner(value, name);

/** The first problem of any of the rules. Each may count on those before it. */
export const all =
  (...rules: Rule[]): Rule =>
  (value, name) =>
    rules.reduce<string | undefined>((problem, next) => problem ?? next(value, name), undefined);

export const listOf = (item: Rule, length?: number): Rule =>
  all(
    rule(
      length === undefined ? 'a list' : `a list of ${length}`,
      (value: unknown) => Array.isArray(value) && value.length === (length ?? value.length),
    ),
    (list, name) =>
      (list as unknown[]).reduce<string | undefined>((problem, own) => problem ?? item(own, `${name}[]`), undefined),
  );

/** An object with these fields. They are checked in order, and a field's rule may depend on the object. */
export const shape = <Fields>(rulesOf: Rules<Fields> | ((fields: Fields) => Rules<Fields>)): Rule =>
  all(rule('an object', isRecord), (fields, name) => {
    const rules = typeof rulesOf === 'function' ? rulesOf(fields as Fields) : rulesOf;
    for (const key in rules) {
      const problem = rules[key]((fields as Fields)[key], name ? `${name}.${key}` : key);
      if (problem) return problem;
    }
    return undefined;
  });
