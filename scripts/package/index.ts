// Checks the built game and zips it: `npm run package`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { firstLoad, gzippedSize, kilobytes, problemsWith, totalSize, weightProblems } from './limits.ts';
import { readFolder, ZIP_PATH, zipOf } from './zip.ts';

const files = readFolder(fileURLToPath(new URL('../../dist', import.meta.url)));
const problems = [...problemsWith(files), ...weightProblems(files)];
if (problems.length > 0) {
  // An older zip must not be taken for this build.
  rmSync(ZIP_PATH, { force: true });
  console.error(['The build is not fit to publish:', ...problems].join('\n- '));
  process.exit(1);
}

const zip = zipOf(files);
mkdirSync(dirname(ZIP_PATH), { recursive: true });
writeFileSync(ZIP_PATH, zip);
const contents = `${Object.keys(files).length} files, ${kilobytes(totalSize(files))} unzipped, first load ${kilobytes(gzippedSize(firstLoad(files)))} gzipped`;
console.log(`${relative('.', ZIP_PATH)}: ${kilobytes(zip.length)} (${contents}), within itch.io’s limits.`);
