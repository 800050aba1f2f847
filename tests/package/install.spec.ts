// Installs the product outside the checkout, and uses it as its users would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { sampleOr } from '../full.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

const PROGRAM = `
import { dandelion, makeCode, parseCode, pond } from 'drift-and-hop';
import { type Meadow, play, start, toRows, winningMoves } from 'drift-and-hop/dandelion';
import { GARDENS, start as startGarden, winningMoves as winningFlowers } from 'drift-and-hop/garden';
import { hop, type Pond, start as startPond } from 'drift-and-hop/pond';

const meadow: Meadow = start({ mode: 'basic' });
const planted = play(meadow, 'c3');
let swum: Pond = startPond(42, 3);
for (const direction of swum.route) {
  const outcome = hop(swum, direction);
  if (outcome.ok) swum = outcome.state;
}
const refused = play(meadow, 'z9');
const parsed = parseCode('NORMAL/C3-ne');
// @ts-expect-error: the types are real ones, not any.
export const wrong = () => start({ mode: 'hard' });

console.log(JSON.stringify({
  row: planted.ok && toRows(planted.state)[2],
  openings: winningMoves(meadow).length,
  status: swum.status,
  refusal: !refused.ok && refused.reason,
  isGardenWinnable: winningFlowers(startGarden(GARDENS[0].gardens[0])).length > 0,
  code: parsed.ok && makeCode(parsed.game),
  shared: dandelion.start === start && pond.hop === hop,
}));
`;

function run(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** The working tree as a clone would have it: no dependencies and nothing built. */
function copySource(folder) {
  const paths = run('git ls-files -z --cached --others --exclude-standard', ROOT).split('\0');
  for (const path of paths.filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(folder, path));
  }
}

const SOURCES = {
  'a tarball': (source) => {
    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
    return join(source, JSON.parse(run('npm pack --json', source))[0].filename);
  },
  'a git URL': (source) => {
    const commit =
      'git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -m Test';
    run(`git init && git add . && ${commit}`, source);
    return `git+${pathToFileURL(source)}`;
  },
};

// From git, npm builds the package and packs it too, so that way covers the steps of both.
for (const name of sampleOr(['a git URL'], Object.keys(SOURCES))) {
  const addressOf = SOURCES[name];
  test.describe(`installed from ${name}`, () => {
    test.describe.configure({ mode: 'default' });
    let folder: string;
    let user: string;
    const commandLine = (args) => [join(user, 'node_modules/drift-and-hop/bin/drift-and-hop.js'), ...args];
    const command = (...args) => spawnSync(process.execPath, commandLine(args), { encoding: 'utf8' });

    test.beforeAll(() => {
      test.setTimeout(300_000);
      folder = mkdtempSync(join(tmpdir(), 'drift and hop '));
      user = join(folder, 'user');
      copySource(join(folder, 'source'));
      mkdirSync(user);
      writeFileSync(join(user, 'package.json'), '{ "private": true, "type": "module" }');
      run(`npm install --prefer-offline --no-audit "${addressOf(join(folder, 'source'))}"`, user);
    });

    test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

    test('the logic plays, and has types under both resolutions', () => {
      writeFileSync(join(user, 'program.ts'), PROGRAM);
      for (const flags of ['--module nodenext', '--module esnext --moduleResolution bundler --noEmit']) {
        run(`node "${TSC}" --strict --target es2022 ${flags} program.ts`, user);
      }
      expect(JSON.parse(run('node program.js', user))).toEqual({
        row: '..F..',
        openings: 9,
        status: 'cleared',
        refusal: expect.stringMatching(/^[^{}]+ [^{}]+\.$/),
        isGardenWinnable: true,
        code: 'normal/c3-NE',
        shared: true,
      });
    });

    test('the command serves the game and its notices', async ({ page }) => {
      const server = spawn(process.execPath, commandLine(['--port', '0']));
      try {
        const [url, port] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
        await page.goto(`${url}#normal/c3`);
        await expect(page.locator('canvas').first()).toBeVisible();

        const notices = await (await fetch(`${url}THIRD-PARTY-NOTICES.txt`)).text();
        for (const owed of [
          'Phaser Studio',
          'lean-qr',
          'preact',
          'eventemitter3',
          'pure-rand',
          'SIL OPEN FONT LICENSE',
        ]) {
          expect(notices).toContain(owed);
        }
        expect(command('--port', port)).toMatchObject({
          status: 1,
          stderr: expect.stringContaining('is already in use'),
        });
      } finally {
        server.kill();
      }
    });

    test('the command explains itself and its mistakes', () => {
      expect(run('npm exec --no -- drift-and-hop --help', user)).toContain('Usage: drift-and-hop');
      expect(command('--version').stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
      for (const [args, complaint] of [
        [['--port', 'eighty'], 'from 0 to 65535, not "eighty"'],
        [['--port', '65536'], 'from 0 to 65535'],
        [['--colour'], '--colour'],
      ]) {
        expect(command(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(complaint) });
      }
    });
  });
}
