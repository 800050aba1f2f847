import { afterEach, expect, test, vi } from 'vitest';
import { makeCode, parseCode } from '../../src/logic/codes/index.ts';
import { say } from '../../src/logic/say.ts';
import { linkTo, whereToPlay } from '../../src/platform/share.ts';
import { CODES } from '../logic/code-samples.ts';

const STORE = 'https://me.itch.io/drift';

function playAt(address, { isFramed = false, site = '' } = {}) {
  vi.stubGlobal('location', new URL(address));
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('top', isFramed ? {} : globalThis);
  vi.stubEnv('SITE_URL', site);
  return [linkTo('normal/c3'), whereToPlay()];
}

afterEach(() => void vi.unstubAllGlobals().unstubAllEnvs());

test.each([
  ...['localhost:5173', 'localhost.', 'game.localhost', '127.0.0.1:8080', '127.1', '0.0.0.0', '[::1]'],
  ...['[::ffff:127.0.0.1]', '10.1.2.3', '172.16.0.9', '172.31.0.9', '192.168.1.20', '169.254.0.7'],
  ...['100.64.0.1', '[fd12:3456::1]', '[fe80::1]', 'laptop', 'laptop.local', 'nas.home.arpa'],
])('no friend is sent to %s', (host) => {
  expect(playAt(`http://${host}/`)).toEqual(['', '']);
  expect(playAt(`http://${host}/`, { site: STORE })).toEqual(['', STORE]);
});

test.each(['example.com', '10.example.com', 'local.example', '172.32.0.9', '192.0.2.1', '[2001:db8::1]'])(
  'a link leads to %s',
  (host) => {
    const page = `https://${host}/drift/`;
    expect(playAt(`${page}?from=feed#old`)).toEqual([`${page}#normal/c3`, page]);
  },
);

test.each([
  ['a frame', 'https://example.com/html/1/index.html', true],
  ['a folder', 'file:///games/drift/index.html', false],
])('from %s there is no link, but the owner’s address is given', (_, address, isFramed) => {
  expect(playAt(address, { isFramed })).toEqual(['', '']);
  expect(playAt(address, { isFramed, site: STORE })).toEqual(['', STORE]);
});

test.each([STORE, 'https://example.com/pond/12/', 'https://normal.example/daily'])(
  'a message that says to play at %s still opens its code',
  (address) => {
    for (const [code] of CODES)
      expect(makeCode(parseCode(`${say('share.where', { address })}\n${code}`).game)).toBe(code);
  },
);
