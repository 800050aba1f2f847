import type { Rulebook } from '../rulebook.ts';
import { CODES } from './codes.ts';
import { layoutOf } from './layouts.ts';
import { FORMAT, RECORDS } from './saved.ts';

export const POND_RULEBOOK = {
  kind: 'pond',
  format: FORMAT,
  records: RECORDS,
  codes: CODES,
  readyJobs: { layoutOf },
  jobs: () => import('./jobs.ts'),
} satisfies Rulebook;
