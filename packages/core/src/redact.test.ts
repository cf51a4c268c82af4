import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redact } from './redact.ts';

test.each([
  ['my card 4111 1111 1111 1111 was charged', 'my card 0000 0000 0000 0000 was charged'],
  ['use 5555555555554444.', 'use 0000000000000000.'],
  ['3782-822463-10005 is the one', '0000-000000-00000 is the one'],
  ['pay with 4242 4242 4242 4242 12/27 123', 'pay with 0000 0000 0000 0000 00/00 000'],
  ['refund the order to 6011111111111117', 'refund the order to 0000000000000000'],
  ['card no 4111 1111 1111 1112', 'card no 0000 0000 0000 0000'],
  ['４１１１　１１１１　１１１１　１１１１', '0000　0000　0000　0000'],
  ["write to Ann.O'Neil+shop@mail.example.co.uk, please", 'write to someone@example.com, please'],
  ['请发到ann@mail.cn谢谢', '请发到someone@example.com谢谢'],
  ['<josé@correo.es>', '<someone@example.com>'],
  ['it is (415) 555-2671', 'it is (000) 000-0000'],
  ['415.555.2671 or 1-800-555-0199', '000.000.0000 or 0-000-000-0000'],
  ['+44 (0)20 7946 0958', '+00 (0)00 0000 0000'],
  ['+919876543210 is mine', '+000000000000 is mine'],
  ['try 07700 900123, or 06 12 34 56 78', 'try 00000 000000, or 00 00 00 00 00'],
  ['call me on 4155552671 about order 4155552672', 'call me on 0000000000 about order 4155552672'],
  ['my number is 555-2671', 'my number is 000-0000'],
])('masks %j', (text, masked) => expect(redact(text)).toBe(masked));

test.each([
  'where is order 88213',
  'my order number is 1234567890',
  'call me about order #0123456789',
  'order 112-1234567-1234567 came broken',
  'tracking number 4111111111111111',
  'ORD-2024-0012345 and 1Z999AA10123456784',
  'status of 1234567890123456',
  'call me on 2024-03-15 at 10:30, or on 01.02.2025 11:00',
  'send $1,250.00 at 7.30 to @ann, 2@3.50 each',
])('leaves %j', (text) => expect(redact(text)).toBe(text));

test('masking a masked text changes nothing', () => {
  const pieces = [
    '4111',
    '1111',
    '4242 4242 4242 4242',
    '415-555-2671',
    '0',
    '07700',
    '٣',
    ' ',
    ' ',
    '-',
    '.',
    '+',
    '(',
    ')',
  ];
  const words = ['@', 'a@b.co', '.com', 'x', 'card ', 'call ', 'order ', '#'];
  const texts = fc.array(fc.constantFrom(...pieces, ...words), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(texts, (parts) => {
      const masked = redact(parts.join(''));
      expect(redact(masked)).toBe(masked);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each(['1', '1 ', 'a', 'a.', 'a@', '1x'])('gets through the largest body of %j', (piece) => {
  const text = `@${piece.repeat(2 ** 20 / piece.length)}`;
  expect(redact(`${text}, 415-555-2671`).endsWith(', 000-000-0000')).toBe(true);
});
