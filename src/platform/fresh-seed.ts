const CONSONANTS = 'bdfglmnprstvz';
const VOWELS = 'aeiou';

/** A seed that can be read aloud, such as `moli-482`. */
export function freshSeed(): string {
  const any = (letters: string): string => letters[Math.floor(Math.random() * letters.length)];
  const digits = '23456789';
  return [CONSONANTS, VOWELS, CONSONANTS, VOWELS, '-', digits, digits, digits].map(any).join('');
}
