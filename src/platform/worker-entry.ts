import { expose } from 'comlink';
import { speak } from '../logic/say.ts';
import { type Jobs, jobs } from '../play/jobs.ts';

const offered = {
  run: (name: keyof Jobs, args: readonly unknown[]): unknown => Reflect.apply(jobs[name], undefined, args),
  speak,
  ping: (): void => undefined,
};
export type Offered = typeof offered;

expose(offered);
