import { gzipSync } from 'node:zlib';
import type { Files } from './zip.ts';

const MOST_FILES = 1000;
const LONGEST_PATH = 240;
const MEGABYTE = 1_000_000;
const LARGEST_FILE = 200 * MEGABYTE;
const LARGEST_TOTAL = 500 * MEGABYTE;
/** The project's own limit, gzipped, so that the game stays quick to open. */
const HEAVIEST_FIRST_LOAD = 385_000;

/** What the page loads. Plain links (`<a>`) may lead anywhere. */
const LOADED = /<(?:script|link|img)\b[^>]*?\s(?:src|href)="([^"]*)"/g;

export function totalSize(files: Files): number {
  return Object.values(files).reduce((sum, bytes) => sum + bytes.length, 0);
}

/** What a player downloads: each file, gzipped. */
export function gzippedSize(files: Files): number {
  return Object.values(files).reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

function addressesIn(page: Uint8Array): string[] {
  const addresses = [...new TextDecoder().decode(page).matchAll(LOADED)].map(([, address]) => address);
  return addresses.filter((address) => !address.startsWith('data:'));
}

const pathAt = (address: string): string => address.replace(/^\.\//, '');

/** What an English player needs for the menu and its picture: the page, all that it names, the stage and the engine. */
export function firstLoad(files: Files): Files {
  const paths = ['index.html', ...addressesIn(files['index.html'] ?? new Uint8Array()).map(pathAt)];
  const isFirst = (path: string): boolean => paths.includes(path) || /^assets\/(stage|engine)-/.test(path);
  return Object.fromEntries(Object.entries(files).filter(([path]) => isFirst(path)));
}

/** Why the game is too heavy to publish. Empty if it is not. */
export function weightProblems(files: Files): string[] {
  const weight = gzippedSize(firstLoad(files));
  if (weight <= HEAVIEST_FIRST_LOAD) return [];
  return [
    `The first load weighs ${kilobytes(weight)} gzipped: the most is ${kilobytes(HEAVIEST_FIRST_LOAD)}.`,
  ];
}

function pageProblems(files: Files): string[] {
  if (!files['index.html']) return ['There is no index.html at the root.'];
  const page = new TextDecoder().decode(files['index.html']);
  const problems = addressesIn(files['index.html'])
    .filter((address) => !Object.hasOwn(files, pathAt(address)))
    .map(
      (address) => `index.html loads ${address}, which is not the exact relative path of a file in the zip.`,
    );
  if (/<(?:script|link)\b[^>]*\s(?:type="module"|crossorigin)/.test(page)) {
    problems.push('index.html loads a module or a crossorigin file, which browsers refuse from a folder.');
  }
  return problems;
}

/** Why these files would not play on itch.io or from a folder. Empty if they would. */
export function problemsWith(files: Files): string[] {
  const problems = pageProblems(files);
  const paths = Object.keys(files);
  if (paths.length > MOST_FILES) problems.push(`There are ${paths.length} files: the most is ${MOST_FILES}.`);
  if (totalSize(files) > LARGEST_TOTAL)
    problems.push(`The files exceed ${LARGEST_TOTAL / MEGABYTE} MB in all.`);
  for (const path of paths) {
    if (path.length > LONGEST_PATH) problems.push(`${path} is a path of over ${LONGEST_PATH} characters.`);
    if (files[path].length > LARGEST_FILE) problems.push(`${path} exceeds ${LARGEST_FILE / MEGABYTE} MB.`);
  }
  return problems;
}
