import { basename } from 'node:path';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { link, pageSource } from './link.js';
import { languageOf, sourcePath } from './paths.ts';

type Chunk = Rolldown.OutputChunk;

/** How the bundler writes `import()` in CommonJS. The chunk must be fetched where it only waits a tick. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)(?=\.then\(\(\) ?=> ?[\w$.(/*@ ]*require\((["`][^"`]+["`])\))/g;
/** Has Chromium compile a script in the background, rather than on the page at each first call. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';
const START = minifySync(
  'start.js',
  `function start(chunks, plan) {
    ${link}
    ${pageSource}
    const run = link(chunks, pageSource(chunks, plan, link));
    // A task each, so that none holds the page long. The page's own chunk is listed first, and so runs last.
    for (const name of Object.keys(chunks).reverse()) setTimeout(run, 0, name);
  }`,
).code;
/** The font, numbers and storage are each slow the first time. The page is idle while its script arrives and compiles. */
const WARM_UP = `<script>try{document.fonts.load('1em Fredoka').catch(Boolean);setTimeout(function(){new Intl.PluralRules;new Intl.NumberFormat});indexedDB.databases().catch(Boolean)}catch(_){}</script>`;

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

/** The page's script holds all that it imports plainly. Every other chunk becomes a script of its own. */
function join(bundle: Rolldown.OutputBundle, page: Chunk, worker: Chunk): void {
  const first = reach(bundle, page);
  const inWorker = reach(bundle, worker, (chunk) => [...chunk.imports, ...chunk.dynamicImports]);
  if (inWorker.has(page)) throw new Error('The worker would need the page’s own code.');
  const later = Object.values(bundle).filter(
    (file): file is Chunk => file.type === 'chunk' && !first.has(file),
  );
  const needsOf = (chunk: Chunk): string[] =>
    namesOf([...reach(bundle, chunk)].filter((other) => other !== chunk && !first.has(other)));
  const plan = {
    needs: Object.fromEntries(
      later
        .filter((chunk) => needsOf(chunk).length > 0)
        .map((chunk) => [nameOf(chunk.fileName), needsOf(chunk)]),
    ),
    rest: namesOf(later.filter(({ facadeModuleId }) => !languageOf(facadeModuleId))),
    worker: namesOf(inWorker),
  };

  const held = [...first].map((chunk) => `"${nameOf(chunk.fileName)}":${functionOf(chunk)}`);
  page.code = `${COMPILE_AHEAD}(${START})({${held.join(',\n')}},${JSON.stringify(plan)});`;
  for (const chunk of first) if (chunk !== page) delete bundle[chunk.fileName];
  for (const chunk of later)
    chunk.code = `${inWorker.has(chunk) ? '' : COMPILE_AHEAD}document.currentScript.chunk=${functionOf(chunk)};`;
}

/**
 * Builds the page, its worker and all that they `import()` as classic scripts: on `file://` browsers refuse
 * modules, `crossorigin` files and a worker's own file. `firstScreen` names the files under `src` that the menu imports
 * for its picture. The page starts to fetch those, so they count towards the first load.
 */
export function classicScript(firstScreen: readonly string[]): Plugin {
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
          output: {
            format: 'cjs',
            exports: 'named',
            chunkFileNames: ({ facadeModuleId }) =>
              languageOf(facadeModuleId) ? 'assets/lang.[name].[hash].js' : 'assets/[name]-[hash].js',
          },
        },
      },
    }),
    load(id) {
      // Vite wraps each `import()` to preload modules, of which there are none.
      if (id === '\0vite/preload-helper.js') return 'export const __vitePreload = (load) => load();';
      if (id !== sourcePath('platform/linker.ts')) return undefined;
      workerReference = this.emitFile({ type: 'chunk', id: sourcePath('platform/worker-entry.ts') });
      // Naming the worker's chunk here makes the page's name change whenever the worker does.
      return `export const startWorker = () => linker.startWorker(import.meta.ROLLUP_FILE_URL_${workerReference});
        export const fetchTheRest = () => linker.fetchTheRest();`;
    },
    resolveFileUrl: ({ referenceId, fileName }) =>
      referenceId === workerReference ? JSON.stringify(nameOf(fileName)) : null,
    augmentChunkHash: () => START,
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const page = chunkOf(bundle, sourcePath('main.ts'));
        join(bundle, page, bundle[this.getFileName(workerReference)] as Chunk);
      },
    },
    transformIndexHtml: {
      order: 'post',
      // With the script deferred and the styles last, the loading screen paints before either arrives.
      handler(html, { bundle = {} }) {
        const needsOf = (path: string): Chunk[] => [...reach(bundle, chunkOf(bundle, sourcePath(path)))];
        const held = needsOf('main.ts');
        const preloads = [...new Set(firstScreen.flatMap(needsOf))]
          .filter((chunk) => !held.includes(chunk))
          .map(({ fileName }) => `<link rel="preload" as="script" fetchpriority="low" href="./${fileName}">`);
        const [styles = ''] = html.match(/<link rel="stylesheet"[^>]*>/) ?? [];
        return html
          .replace('<script type="module" crossorigin', '<script defer')
          .replace(styles, '')
          .replace('</body>', `${styles.replace(' crossorigin', '')}${WARM_UP}${preloads.join('')}</body>`);
      },
    },
  };
}
