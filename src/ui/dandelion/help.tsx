import { MODE_NAMES, MODES, type Mode, modeName, SCORED_MODE_NAMES } from '../../logic/dandelion/modes.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import { diagramsOn, glossary, openHelp } from '../kit/help.tsx';
import { bedCell } from './pictures.tsx';

export const MODE_PICTURES: Readonly<Record<Mode, readonly [rows: string, win: PlainKey]>> = {
  normal: ['sFss Fs*s sssF sFss', 'guide.normal'],
  basic: ['ssFs Fsss sF!s sssF', 'guide.basic'],
  classic: ['sFss ssFs Fsss ssFs', 'guide.classic'],
  expert: ['..F. Fs*s ..s. Fs#.', 'guide.expert'],
  scored: ['sFs! ssFs Fsss !sFs', 'guide.scored'],
  solo: ['sFss Fsss s.sF sFss', 'guide.solo'],
};

const diagram = diagramsOn('bed', bedCell);

const CONTROLS = glossary('guide.controls', () => [
  [say('guide.pointer'), say('guide.pointerText')],
  [say('guide.arrows'), say('guide.arrowsText')],
  [say('guide.enter'), say('guide.enterText')],
  [say('guide.numpad'), say('guide.numpadText')],
  ['H, U, R, M', say('guide.lettersText')],
]);

/** The mode being played is explained first. */
export function openDandelionHelp(first: Mode = 'normal'): void {
  const pageOf = (modes: readonly Mode[]) => () => [
    diagram('.... F... .... ....', say('guide.plants'), say('guide.plantsText')),
    diagram('.... >sss .... .>ss', say('guide.blows'), say('guide.blowsText')),
    ...modes
      .toSorted((a, b) => Number(b === first) - Number(a === first))
      .map((mode) => {
        const [rows, win] = MODE_PICTURES[mode];
        return diagram(rows, `${modeName(mode)}.`, `${say(win)} ${say(MODES[mode].summary)}`);
      }),
  ];
  openHelp(
    [
      { name: 'common.rules', Page: pageOf(MODE_NAMES) },
      { name: 'guide.scores', Page: pageOf(SCORED_MODE_NAMES) },
      CONTROLS,
    ],
    SCORED_MODE_NAMES.some((mode) => mode === first) ? 'guide.scores' : 'common.rules',
  );
}
