import { once } from 'node:events';
import { readFile, realpath, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';

const LOOPBACK = '127.0.0.1';

/** @type {Readonly<Record<string, string>>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
};

/**
 * The file that a request names, or null if there is none inside the root.
 * @param {string} root
 * @param {string} target
 * @returns {Promise<{ type: string, body: Buffer } | null>}
 */
async function find(root, target) {
  try {
    const path = decodeURIComponent(target.split('?')[0]);
    const file = await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path));
    if (!file.startsWith(root + sep) || !(await stat(file)).isFile()) return null;
    return { type: TYPES[extname(file)] ?? 'application/octet-stream', body: await readFile(file) };
  } catch {
    return null;
  }
}

/**
 * Serves a folder's files to this computer alone. Port 0 takes any free port.
 * @param {string} folder
 * @param {number} [port]
 * @returns {Promise<{ url: string, port: number, close: () => Promise<void> }>} `url` ends in a slash.
 */
export async function serve(folder, port = 0) {
  const root = await realpath(folder);
  const server = createServer(async ({ method, url = '/' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    const file = await find(root, url);
    const { type, body } = file ?? { type: TYPES['.txt'], body: Buffer.from('Not found\n') };
    response.writeHead(file ? 200 : 404, {
      'Content-Type': type,
      'Content-Length': body.length,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
    });
    response.end(body);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://${LOOPBACK}:${address.port}/`,
    port: address.port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
