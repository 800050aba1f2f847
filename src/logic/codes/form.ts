import { CodeFault, type CodePart } from '../rulebook.ts';
import { say } from '../say.ts';

/** The words after a code's keyword, if there are as many as in its form, such as `pond/SEED/LEVEL`. */
export function wordsFor(form: string, parts: readonly CodePart[]): string[] {
  const missing = form.split('/').length - 1 - parts.length;
  if (missing !== 0)
    throw new CodeFault(say(missing > 0 ? 'code.partMissing' : 'code.tooManyParts', { form }));
  return parts.map(({ word }) => word.replace(/\s/g, ''));
}
