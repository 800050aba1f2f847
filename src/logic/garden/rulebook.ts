import type { Rulebook } from '../rulebook.ts';
import { CODES } from './codes.ts';
import { FORMAT, RECORDS } from './saved.ts';

export const GARDEN_RULEBOOK = {
  kind: 'garden',
  format: FORMAT,
  records: RECORDS,
  codes: CODES,
  jobs: () => import('./jobs.ts'),
} satisfies Rulebook;
