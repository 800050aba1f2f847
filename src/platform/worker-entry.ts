import { expose } from 'comlink';
import { type Jobs, jobsWith } from '../logic/games.ts';
import { speak } from '../logic/say.ts';

const offered = {
  run: async (name: keyof Jobs, args: readonly unknown[]): Promise<unknown> =>
    Reflect.apply((await jobsWith(name))[name], undefined, args),
  speak,
  ping: (): void => undefined,
};
export type Offered = typeof offered;

expose(offered);
