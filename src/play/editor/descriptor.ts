import { EDITOR_RULEBOOK, type EditorData } from '../../logic/editor/saved.ts';
import { codedOf } from '../../logic/pond/codes.ts';
import { pondName } from '../../logic/pond/own.ts';
import { say } from '../../logic/say.ts';
import type { Descriptor } from '../descriptor.ts';
import { matchOfDrawing } from './launch.ts';
import { EditorSession } from './session.ts';

export const EDITOR: Descriptor<EditorData> = {
  rulebook: EDITOR_RULEBOOK,
  summarise: ({ data, preview: { rows, counts } }) => ({
    title: pondName(data.name),
    detail: say('editor.ownPond'),
    standing: say('editor.standing', { size: rows.length, pieces: counts.pieces }),
  }),
  sharings(game) {
    const match = matchOfDrawing(game);
    return match ? [{ label: say('pond.share.pond'), game: codedOf(match) }] : [];
  },
  open: (app, game) => new EditorSession(app, game),
};
