import { expose } from 'comlink';
import { jobs } from './thinker-jobs.ts';

expose(jobs);
