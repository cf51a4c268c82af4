import { plainText } from '../plain-text.ts';

/** Markup that is ours. Any other value is escaped on its way into a page, so that escaping cannot be forgotten. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

/** `false` and `undefined` show nothing, which lets a part be conditional. */
export type Content = Html | string | false | undefined | readonly Content[];

/** A template tag that escapes what it is given. Attribute values must be quoted. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part + render(values[index])).join(''));
}

function render(content: Content): string {
  if (!content) return '';
  if (content instanceof Html) return content.markup;
  if (typeof content !== 'string') return content.map(render).join('');
  return plainText(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
