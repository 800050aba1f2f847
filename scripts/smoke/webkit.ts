import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { type Driver, type Key, until } from './driver.ts';

/** WebDriver's names for keys. */
const KEYS: Readonly<Record<Key, string>> = {
  Enter: '\ue007',
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so it runs on a virtual display. */
export async function openWebKit(): Promise<Driver> {
  const port = await freePort();
  const server = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(server, 'spawn');
  const stop = (): void => void (server.pid && server.exitCode === null && process.kill(-server.pid));

  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await until('WebKitWebDriver', () => call('GET', '/status'));
    const { sessionId } = await call<{ sessionId: string }>('POST', '/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    const post = <Value>(path: string, body: object = {}): Promise<Value> =>
      call('POST', session + path, body);
    await post('/window/rect', { width: 960, height: 580 });
    return {
      goto: (url) => post('/url', { url }),
      evaluate: (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] }),
      press(key) {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] }));
        return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      async click(value) {
        const [element] = Object.values(await post<object>('/element', { using: 'css selector', value }));
        await post(`/element/${element}/click`);
      },
      screenshot: async () => Buffer.from(await call<string>('GET', `${session}/screenshot`), 'base64'),
      close: () => call<void>('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
