import { expect, test } from 'vitest';
import { readReply } from './read-reply.ts';

const each = (texts: string) => texts.split('|').map((text) => text.trim());

test.each(
  each(`Yes!|YESSS|Y|ok thanks|yeah, book it|sure thing, go ahead|that’s correct|absolutely, send them back|ok cancel it|no worries, go ahead|
    👍🏽|I'm sure|sounds good to me|sí, por favor|はい|yes I do|yes, do cancel it|why not|of course, why not|yes that's the right one`),
)('takes "%s" for yes', (text) => expect(readReply(text, true)).toBe('yes'));

test.each(
  each(`No.|nope, sorry|please do not|please don't|no thanks, I'll keep it|of course not|do not send it|I changed my mind|wait, no|no, cancel that|
    ok no|nein danke|いいえ|I'd rather not|no, that is the wrong order|definitely don't|I do not want that|do it not`),
)('takes "%s" for no or unsure', (text) => expect(['no', 'unsure']).toContain(readReply(text, false)));

test.each(each('not sure|hmm, maybe|I guess so|hold on|I dont know|yes?|yes and no|probably'))(
  'takes "%s" for unsure',
  (text) => expect(readReply(text, false)).toBe('unsure'),
);

test.each(
  each(`yes but not today|yes if it is free|sure, after the weekend|yeah right|yes, don't|ok wait|ok stop|correct my address|yes, the other one|
    right, where is it|yesterday|sure about what|yes... actually no|do it later|go ahead and keep it|fine print|okay so what happens next|
    y tu|I am angry|good morning|is that ok|yes 👎|はい、でも待って|thanks|ok I need an invoice|absolutely no way|do it tomorrow|sure hope you fail|
    I do want to know the price|yes or no|exactly how much|yeah nope|si no es gratis|go ahead and ruin my day, see what happens`),
)('never takes "%s" for yes', (text) => {
  for (const isRequest of [true, false]) expect(readReply(text, isRequest)).not.toBe('yes');
});

test.each(
  each(
    'no parcel has arrived|no, where is my parcel|ok get me a human|maybe, can I talk to someone|yes and also where is my invoice',
  ),
)('leaves the request "%s" its intent', (text) => expect(readReply(text, true)).toBeNull());
