import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { lengthened } from '../../src/logic/pseudo.ts';

test('the pseudo-language lengthens the words, and leaves the syntax and the values alone', () => {
  const sentence = lengthened('A hop by {name}: {count, plural, one {# pad} other {# pads in {place}}}');
  expect(new IntlMessageFormat(sentence, 'en').format({ name: 'Ada', count: 2, place: 'a1' })).toBe(
    'ÀÀ hõõp by Ada: 2 pààds îîn a1',
  );
});
