import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { serve } from '../../bin/server.js';
import { ZIP_PATH } from '../package/zip.ts';

/** itch.io serves each upload from a new nested path. */
const UPLOADS = ['html/1001/game', 'html/2002/game'];

export interface Site {
  /** The game's own address, and the address of a later upload of it. */
  readonly game: string;
  readonly nextUpload: string;
  readonly file: string;
  /** A long page on another site, with the game at this address in a frame. */
  embedding(address: string): string;
  close(): Promise<void>;
}

const HOST_PAGE = `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
<body style="margin:0;width:3000px;height:3000px"><p style="margin:0;height:40px">A page that embeds the game</p>
<iframe title="Game" style="border:0;width:640px;height:360px"></iframe>
<script>document.querySelector('iframe').src = decodeURIComponent(location.search.slice(1))</script>`;

/** Unpacks the built zip and serves it on loopback, as itch.io would. */
export async function openSite(): Promise<Site> {
  const folder = await mkdtemp(join(tmpdir(), 'drift-and-hop-'));
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(ZIP_PATH)))) {
    for (const path of UPLOADS.map((upload) => join(folder, upload, name))) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, bytes);
    }
  }
  await writeFile(join(folder, 'host.html'), HOST_PAGE);
  const server = await serve(folder);
  return {
    game: `${server.url}${UPLOADS[0]}/index.html`,
    nextUpload: `${server.url}${UPLOADS[1]}/index.html`,
    file: pathToFileURL(join(folder, UPLOADS[0], 'index.html')).href,
    // To a browser, localhost and 127.0.0.1 are different sites.
    embedding: (address) => `http://localhost:${server.port}/host.html?${encodeURIComponent(address)}`,
    async close() {
      await server.close();
      await rm(folder, { recursive: true });
    },
  };
}
