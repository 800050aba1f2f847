import { type Refusal, refuse } from '../outcome.ts';
import { NEW_PROGRESS, type Progress } from './progress.ts';
import { isObject, type Recovery, recover } from './recover.ts';

/** 1 MB. Compare a file's size with it before reading the file. */
export const LARGEST_IMPORT = 1_000_000;

const SECTION_STARTS = /"(version|settings|lessons|records|games)":/;

/** Undefined, which no JSON gives, if the text is not JSON. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Indented JSON in plain ASCII, which no editor's choice of encoding can spoil. */
export function exportProgress(progress: Progress): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(progress, null, 2).replace(/[^\n -~]/g, escaped)}\n`;
}

/** Reads an export, from a file or as pasted. It is all or nothing, and never throws. */
export function importProgress(text: string): { ok: true; progress: Progress } | Refusal {
  if (typeof text !== 'string' || text.trim() === '') return refuse('There is nothing to import.');
  if (text.length > LARGEST_IMPORT) return refuse('That is too large: progress takes at most 1 MB.');
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const data = parsed(json) ?? parsed(untypeset(json));
  if (data === undefined && SECTION_STARTS.test(untypeset(text))) {
    return refuse('That progress is cut short or garbled. Copy all of it, from the first { to the last }.');
  }
  if (!isObject(data) || !('settings' in data || typeof data.version === 'number')) {
    return refuse('That is not progress exported from Drift & Hop.');
  }
  const { progress, fault, isNewer } = recover(data, NEW_PROGRESS);
  if (isNewer) return refuse('That progress is from a newer version of Drift & Hop.');
  return fault ? refuse(`That progress is damaged: ${fault}`) : { ok: true, progress };
}

/** Undoes what mail and word processors do to text, and drops the zero bytes of a file saved as UTF-16. */
function untypeset(text: string): string {
  return text
    .replace(/[\0\r\n]/g, '')
    .replace(/\s/g, ' ')
    .replace(/[“”„]/g, '"');
}

/** Reads a stored save, keeping all that is sound and taking the rest from `known`. It never throws. */
export function readSave(text: string, known: Progress): Recovery {
  const data = parsed(text);
  if (data !== undefined) return recover(data, known);
  return { ...recover(wholeSections(text), known), fault: 'It is not JSON.' };
}

/** Text that is cut short or garbled in one section may still be whole in the others. */
function wholeSections(text: string): Record<string, unknown> {
  const [, ...pieces] = text.split(SECTION_STARTS);
  const sections: Record<string, unknown> = {};
  for (let index = 0; index < pieces.length; index += 2) {
    // A section ends with a comma, or the last with the save's closing brace.
    const body = pieces[index + 1].trimEnd();
    sections[pieces[index]] = parsed(body.slice(0, -1)) ?? parsed(body);
  }
  return sections;
}
