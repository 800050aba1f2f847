#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './server.js';

// A browser keeps saves by address, so the port stays the same from one day to the next.
const USUAL_PORT = 4680;
const HIGHEST_PORT = 65535;
const GAME = new URL('../dist/', import.meta.url);

const HELP = `Usage: drift-and-hop [--port NUMBER]

Serves Drift & Hop to this computer alone and prints its address. Ctrl+C stops it.

  -p, --port NUMBER  the port to use (default ${USUAL_PORT}; 0 takes any free one)
  -v, --version      print the version
  -h, --help         print this help

Your browser keeps progress by address, so use the same port each time.`;

/**
 * @param {string} message
 * @param {1 | 2} status 2 is a mistake in the command line.
 * @returns {never}
 */
function fail(message, status) {
  console.error(`drift-and-hop: ${message}${status === 2 ? '\nSee drift-and-hop --help.' : ''}`);
  process.exit(status);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: String(USUAL_PORT) },
        version: { type: 'boolean', short: 'v' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(/** @type {Error} */ (error).message, 2);
  }
}

/** @param {string} port */
async function serveGame(port) {
  if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
    fail(`The port is a whole number from 0 to ${HIGHEST_PORT}, not "${port}".`, 2);
  }
  if (!existsSync(new URL('index.html', GAME))) fail('The game is not built: run `npm run build`.', 1);
  try {
    const { url } = await serve(fileURLToPath(GAME), Number(port));
    console.log(`Drift & Hop is at ${url}\nPress Ctrl+C to stop.`);
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`;
    fail(`Port ${port} ${cause}. Choose another with --port.`, 1);
  }
}

const { port, version, help } = readOptions();
if (help) console.log(HELP);
else if (version) console.log(JSON.parse(readFileSync(new URL('../package.json', GAME), 'utf8')).version);
else await serveGame(port);
