import { expect, test } from 'vitest';
import { formatDay, listOf, say, speak, spoken } from '../../src/logic/say.ts';
import { LANGUAGES, languageFor, nameOf } from '../../src/platform/language.ts';

test.each([
  [[], '', ''],
  [['a'], 'a', 'a'],
  [['a', 2], 'a and 2', 'a or 2'],
  [['a', 'b', 'c', 'd'], 'a, b, c and d', 'a, b, c or d'],
])('%j is listed with no comma before the last', (items, all, any) => {
  expect([listOf(items), listOf(items, 'or')]).toEqual([all, any]);
});

test('plurals, lists and dates follow the language, and a missing sentence is English', ({
  onTestFinished,
}) => {
  const english = spoken();
  onTestFinished(() => speak(english));
  const streaks = () => [0, 1, 2].map((streak) => say('today.streak', { streak }));
  expect(streaks()).toEqual(['0 days in a row', '1 day in a row', '2 days in a row']);
  speak({ tag: 'fr', sentences: { 'today.streak': '{streak, plural, one {# jour} other {# jours}}' } });
  expect(streaks()).toEqual(['0 jour', '1 jour', '2 jours']);
  expect([listOf(['a', 'b']), formatDay('2026-12-25', { month: 'long' }), say('menu.today')]).toEqual([
    'a et b',
    'décembre',
    'Today',
  ]);
});

test.each(LANGUAGES)('numbers, small or not, are written as %s writes them', (tag) => {
  const english = spoken();
  speak({ tag, sentences: { 'today.streak': '{streak, number}' } });
  const numbers = [0, 7, 999, 1000, 12_345, -3, 2.5];
  const said = numbers.map((streak) => say('today.streak', { streak }));
  speak(english);
  expect(said).toEqual(numbers.map((number) => number.toLocaleString(tag)));
});

test.each([
  ['es-MX', 'es'],
  ['de-AT en', 'de'],
  ['en-US de', 'en-GB'],
  ['pt-PT', 'pt-BR'],
  ['zh-CN', 'zh-Hans'],
  ['zh-TW fr', 'fr'],
  [' it', 'en-GB'],
])('a browser that asks for %s gets %s', (wishes, tag) => {
  expect(languageFor(wishes.split(' '), ['en-GB', 'de', 'es', 'fr', 'pt-BR', 'zh-Hans'])).toBe(tag);
});

test('each language is listed under its own name', () => {
  expect(['en-GB', 'de', 'es', 'zh-Hans'].map(nameOf)).toEqual(['English', 'Deutsch', 'Español', '简体中文']);
});
