import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';

/** No file of a model starts with a tag or a comment. A lone "<" may be the first byte of safetensors' length. */
const MARKUP = /^\s*<(!doctype|!--|\?xml|[a-z]{2,}[\s>])/i;

/** Whether a file is a web page, as a network's login page is when it answers in place of the Hub. */
export async function isWebPage(file: string): Promise<boolean> {
  return MARKUP.test(await text(createReadStream(file, { end: 1023 })).catch(() => ''));
}
