import * as dandelion from '../logic/dandelion/jobs.ts';
import { solvePuzzles } from '../logic/dandelion/worksheet.ts';
import * as garden from '../logic/garden/jobs.ts';
import * as pond from '../logic/pond/jobs.ts';

/** Whatever runs in the worker, by a name that no two games share. The rest of play imports only its type. */
export const jobs = { ...dandelion, ...garden, ...pond, solvePuzzles };

export type Jobs = typeof jobs;
