import { expect, it } from 'vitest';
import { searchEndless } from '../../../src/logic/pond/endless/index.ts';
import { nextEndless, replayOuting } from '../../../src/logic/pond/index.ts';
import { JOURNEY } from '../../../src/logic/pond/journey/index.ts';
import { newEndless } from '../../../src/logic/pond/match.ts';
import { toRows } from '../../../src/logic/pond/rows.ts';
import { opened } from './helpers.ts';

// Links and saves hold only a seed, so a change to anything here breaks them. Do not update these lightly.

const WATERS = JOURNEY.filter(({ stars }) => stars === 0).map((_, index) => index + 1);
const spelt = (pond) => `${toRows(pond).join('/')} ${pond.route.join('')}`;

it('keeps an endless pond of each water', () => {
  expect(WATERS.map((water) => spelt(opened(newEndless(water, '42')).pond))).toMatchInlineSnapshot(`
    [
      "o.oo../o.oo@o/.oo.../oo..../o.o.../oo.... EWNWWSESSWNSENN",
      ".oo@../..o.o./.^o#o./.^ooo./.ooo<./.o.... WSESSSWNWNSWSNNN",
      "....o./....oo/..L.o./..oo.o/@.o.Lo/o.oo.. SEENENWNSWSNSEEW",
      "....../@.oo../ooo.../.boo../obb.../ooooo. EESSEWNNSWNESNSW",
      ".T.o../.t.To./...ooo/.o.to./...T../@oooo. EEEENNEWSNWNNESE",
      "....to/..LT^o/...#ob/..^oto/.o.o.o/.@obo. NEENNSWSSWENWNEWENE",
    ]
  `);
});

it('keeps the endless pond that comes next', () => {
  const next = nextEndless({ kind: 'endless', seed: 'étang 🐸', level: 3, moves: '' });
  expect([next.seed, spelt(replayOuting(next).state.pond)]).toMatchInlineSnapshot(`
    [
      "dyr1hrmo",
      "..@o.o/.o..../LLoo.o/.oLoo./....../..o... EESWSEWSNWNNSWEW",
    ]
  `);
});

it('keeps the spare endless ponds', () => {
  expect(WATERS.map((water) => spelt(searchEndless('spare', water)))).toMatchInlineSnapshot(`
    [
      ".o.o../.@..o./.o.o../..oooo/..ooo./..o.oo SNESSSEWNSEENWN",
      "....../>o.@o./o.<#o./^o.oo./oooooo/...... ESSSEWNWSWENWSNE",
      "oo..../.o.o../o..@../oLLo../o.o.../..oL.. NWNWSSSENWEWESWE",
      "o.@.../oo.oo./.o.ob./.b..o./.oobo./oo.... WSEEESNSWENWSNSW",
      "..o@../....../o.o.../o.ooo./.TTo../ootTto WSWSSENEWSNEESWE",
      "...o../...oo@/>Tooo./tbb.../L^o.o./oot... WWNSESWNSSWWNNSNESN",
    ]
  `);
});
