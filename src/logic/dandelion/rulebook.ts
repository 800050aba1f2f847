import type { Rulebook } from '../rulebook.ts';
import { CODES } from './codes.ts';
import { FORMAT, RECORDS, SETTINGS } from './saved.ts';

export const DANDELION_RULEBOOK = {
  kind: 'dandelion',
  format: FORMAT,
  settings: SETTINGS,
  records: RECORDS,
  codes: CODES,
  jobs: () => import('./jobs.ts'),
} satisfies Rulebook;
