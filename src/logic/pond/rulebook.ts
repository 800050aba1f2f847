import type { Rulebook } from '../rulebook.ts';
import { CODES } from './codes.ts';
import { FORMAT, RECORDS } from './saved.ts';

export const POND_RULEBOOK = {
  kind: 'pond',
  format: FORMAT,
  records: RECORDS,
  codes: CODES,
  jobs: () => import('./jobs.ts'),
} satisfies Rulebook;
