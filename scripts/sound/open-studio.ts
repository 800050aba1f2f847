import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { planting, plop, SOUNDS, seedLanding, type Tone } from '../../src/assets/sounds.ts';
import type * as Studio from './studio.ts';

const series = (name: string, count: number, make: (step: number) => Tone[]): Record<string, Tone[]> =>
  Object.fromEntries(Array.from({ length: count }, (_, step) => [`${name} ${step}`, make(step)]));

export const EVERY_EFFECT: Record<string, Tone[]> = {
  ...SOUNDS,
  ...series('planting', 9, planting),
  ...series('seed', 6, seedLanding),
  ...series('plop', 15, plop),
};

/** Puts studio.ts in a blank page, and returns its functions. */
export async function openStudio(page: Page): Promise<typeof Studio> {
  const entry = fileURLToPath(new URL('studio.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib: { entry, name: 'studio', formats: ['iife'] }, write: false },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: output[0].code });
  const remote =
    (name: keyof typeof Studio) =>
    <Result>(argument?: unknown): Promise<Result> =>
      page.evaluate(`studio.${name}(${JSON.stringify(argument)})`);
  return {
    soundtrack: remote('soundtrack'),
    largestJump: remote('largestJump'),
    effect: remote('effect'),
    download: remote('download'),
  };
}
