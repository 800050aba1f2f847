import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { link, pageSource } from './link.js';
import { languageOf, sourcePath } from './paths.ts';

type Chunk = Rolldown.OutputChunk;

/** The canvas of the menu, and of the board behind its first door. Their HTML comes with the page. */
const FIRST_PICTURES = ['scenes/canvas-scene.ts', 'scenes/menu/picture.ts', 'scenes/pond/picture.ts'];
/** How the bundler writes `import()` in CommonJS. The chunk must be fetched where it only waits a tick. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)(?=\.then\(\(\) ?=> ?[\w$.(/*@ ]*require\((["`][^"`]+["`])\))/g;
/** Has Chromium compile a script in the background, rather than on the page at each first call. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';
const START = minifySync(
  'start.js',
  `function start(chunks, plan) {
    ${link}
    ${pageSource}
    const source = pageSource(chunks, plan, link);
    const run = link(chunks, source);
    // A task each, so that none holds the page long.
    for (const name of plan.start) setTimeout(run, 0, name);
  }`,
).code;
/** The font is slow to read, and the page is idle while its script arrives and compiles. */
const WARM_UP = `<script>try{document.fonts.load('1em Fredoka').catch(Boolean)}catch(_){}</script>`;

/** One curly quote would have the browser hold all of a script at two bytes a letter. */
const inAscii = (code: string): string =>
  code.replace(/[\x80-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

const nameOf = (fileName: string): string => `./${basename(fileName)}`;
const namesOf = (chunks: Iterable<Chunk>): string[] => [...chunks].map(({ fileName }) => nameOf(fileName));

function functionOf({ code, fileName, imports, dynamicImports }: Chunk): string {
  const fetched = [...code.matchAll(DYNAMIC_IMPORT)].map(([, name]) => name.slice(1, -1));
  const missed = dynamicImports.find(
    (name) => ![fileName, ...imports].includes(name) && !fetched.includes(nameOf(name)),
  );
  if (missed) throw new Error(`${fileName} imports ${missed} in a form that the build does not know.`);
  return `(function(exports,require,linker){'use strict';${code.replace(DYNAMIC_IMPORT, 'linker.fetch($1)')}\n})`;
}

function chunkOf(bundle: Rolldown.OutputBundle, id: string): Chunk {
  const found = Object.values(bundle).find(
    (file): file is Chunk => file.type === 'chunk' && file.moduleIds.includes(id),
  );
  if (!found) throw new Error(`The build has no chunk for ${id}.`);
  return found;
}

function reach(
  bundle: Rolldown.OutputBundle,
  from: Chunk,
  next = (chunk: Chunk) => chunk.imports,
): Set<Chunk> {
  const found = new Set([from]);
  for (const chunk of found) for (const name of next(chunk)) found.add(bundle[name] as Chunk);
  return found;
}

const tableOf = (chunks: Iterable<Chunk>): string =>
  `{${[...chunks].map((chunk) => `"${nameOf(chunk.fileName)}":${functionOf(chunk)}`).join(',\n')}}`;

/**
 * The page's script holds all that it imports plainly. Every script costs a request and a few tasks, so the other chunks
 * share five, and each language has its own. Returns those scripts' text, by file name.
 */
function join(bundle: Rolldown.OutputBundle, worker: Chunk): Map<string, string> {
  const page = chunkOf(bundle, sourcePath('main.ts'));
  const first = reach(bundle, page);
  const inWorker = reach(bundle, worker, (chunk) => [...chunk.imports, ...chunk.dynamicImports]);
  if (inWorker.has(page)) throw new Error('The worker would need the page’s own code.');
  const all = Object.values(bundle).filter((file) => file.type === 'chunk');
  // Nearly every chunk needs the bundler's few helpers, and should not wait for Phaser to get them.
  for (const chunk of all) if (chunk.name === 'rolldown-runtime') first.add(chunk);
  const start = namesOf(first).reverse();
  // The worker's own chunk is not run here, but a link's pond should not wait for it.
  first.add(worker);
  const scripts = new Map<string, string>();
  const homes = new Map<Chunk, string>();

  /** Takes all that `roots` need and that has no home yet. */
  function pack(name: string, roots: Chunk[], heading = COMPILE_AHEAD): void {
    const needed = new Set(roots.flatMap((root) => [...reach(bundle, root)]));
    const own = [...needed].filter((chunk) => !first.has(chunk) && !homes.has(chunk));
    const text = `${heading}document.currentScript.chunks=${tableOf(own)};`;
    const file = `assets/${name}${createHash('sha256').update(text).digest('hex').slice(0, 8)}.js`;
    scripts.set(file, text);
    for (const chunk of own) homes.set(chunk, nameOf(file));
  }
  const code = all.filter(({ facadeModuleId }) => !languageOf(facadeModuleId));
  const scenes = code.filter(({ facadeModuleId }) => facadeModuleId?.startsWith(sourcePath('scenes')));
  pack(
    'stage-',
    FIRST_PICTURES.map((path) => chunkOf(bundle, sourcePath(path))),
  );
  pack('jobs-', [...inWorker], '');
  pack('scenes-', scenes);
  pack('engine-', [chunkOf(bundle, sourcePath('platform/engine.ts'))]);
  pack('extras-', code, '');
  const rest = [...scripts.keys()].map(nameOf);
  for (const chunk of all) if (!code.includes(chunk)) pack(`lang.${chunk.name}.`, [chunk]);

  const asked = new Set([
    ...inWorker,
    ...all.flatMap(({ dynamicImports }) => dynamicImports.map((name) => bundle[name] as Chunk)),
  ]);
  const needs = [...asked].map((chunk) => [
    nameOf(chunk.fileName),
    [...new Set([...reach(bundle, chunk)].flatMap((other) => homes.get(other) ?? []))],
  ]);
  const plan = { needs: Object.fromEntries(needs), start, rest, worker: namesOf(inWorker) };
  page.code = inAscii(`${COMPILE_AHEAD}(${START})(${tableOf(first)},${JSON.stringify(plan)});`);
  for (const chunk of all) if (chunk !== page) delete bundle[chunk.fileName];
  return scripts;
}

/**
 * Builds the page, its worker and all that they `import()` as classic scripts: on `file://` browsers refuse
 * modules, `crossorigin` files and a worker's own file. The first pictures and the engine have a script each, and
 * count towards the first load.
 */
export function classicScript(): Plugin {
  let workerReference = '';
  return {
    name: 'classic-script',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        modulePreload: false,
        cssCodeSplit: false,
        rolldownOptions: {
          platform: 'browser',
          transform: { define: { 'import.meta.url': 'undefined' } },
          output: { format: 'cjs', exports: 'named' },
        },
      },
    }),
    load(id) {
      // Vite wraps each `import()` to preload modules, of which there are none.
      if (id === '\0vite/preload-helper.js') return 'export const __vitePreload = (load) => load();';
      if (id !== sourcePath('platform/linker.ts')) return undefined;
      workerReference = this.emitFile({ type: 'chunk', id: sourcePath('platform/worker-entry.ts') });
      // Naming the worker's chunk here makes the page's name change whenever the worker does.
      return `export const startWorker = (isWhole) => linker.startWorker(import.meta.ROLLUP_FILE_URL_${workerReference}, isWhole);
        export const fetchTheRest = () => linker.fetchTheRest();`;
    },
    resolveFileUrl: ({ referenceId, fileName }) =>
      referenceId === workerReference ? JSON.stringify(nameOf(fileName)) : null,
    // The page names the other scripts, whose text depends on how they are packed.
    augmentChunkHash: () => `${START}${join}${functionOf}${FIRST_PICTURES}`,
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const worker = bundle[this.getFileName(workerReference)] as Chunk;
        const scripts = join(bundle, worker);
        for (const [fileName, source] of scripts) this.emitFile({ type: 'asset', fileName, source });
      },
    },
    transformIndexHtml: {
      order: 'post',
      // The script blocks drawing until index.html tires of waiting. The styles come last, so they never do.
      handler(html) {
        const [styles = ''] = html.match(/<link rel="stylesheet"[^>]*>/) ?? [];
        return html
          .replace('<script type="module" crossorigin', '<script blocking="render" defer')
          .replace(styles, '')
          .replace('</body>', `${styles.replace(' crossorigin', '')}${WARM_UP}</body>`);
      },
    },
  };
}
