import { newOwn } from '../../../src/logic/pond/match.ts';
import { LONGEST_NAME } from '../../../src/logic/pond/own.ts';
import { runAt } from '../games.ts';
import type { Screen } from '../screen.ts';

const JUDGED = '.editor .note[aria-busy=false]';

/** The editor, on a copy of a player's pond with the longest of names. */
function editing(picture: string, ...press: string[]): Screen {
  const game = newOwn(picture.split(' '), 'W'.repeat(LONGEST_NAME));
  return { game, press: ['Share', 'Edit a copy', ...press], awaits: press.length > 0 ? 'dialog' : JUDGED };
}

export const EDITOR_SCREENS = {
  worksheets: { press: ['My games', 'Worksheets'], awaits: '.pages h2' },
  'worksheets-levels': { press: ['My games', 'Worksheets'], choose: 'New ponds', awaits: '.pages h2' },
  'own-pond': { game: newOwn(['@o.L', '.#.o', 'T.b>', 'o..o'], 'W'.repeat(LONGEST_NAME)) },
  editor: editing('@o.o. ...o. .oo.. .>oo. #....'),
  'editor-blank': { place: 'journey', press: ['Pond editor'], awaits: JUDGED },
  'editor-trouble': editing('@oo..... .o...... ........ ........ ........ ........ ........ ........'),
  'editor-rows': editing('@o. .L. ...', 'Rows'),
  'editor-ponds': editing('@o. .L. ...', 'Ponds'),
  'editor-help': editing('@o. .L. ...', '.editor .tools button:first-child'),
  'edit-which': {
    game: runAt(12, 2),
    press: ['Share', 'Edit a copy'],
    awaits: 'dialog h2',
    says: 'Start from which pond?',
  },
} satisfies Record<string, Screen>;
