import { expose } from 'comlink';
import { type Jobs, loadJobs } from '../logic/games.ts';
import { speak } from '../logic/say.ts';

const jobs = loadJobs();
const offered = {
  run: async (name: keyof Jobs, args: readonly unknown[]): Promise<unknown> =>
    Reflect.apply((await jobs)[name], undefined, args),
  speak,
  ping: (): void => undefined,
};
export type Offered = typeof offered;

expose(offered);
