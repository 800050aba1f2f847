import { EDITOR_RULEBOOK } from '../../../logic/editor/rulebook.ts';
import type { DesignData } from '../../../logic/editor/saved.ts';
import { codedOf } from '../../../logic/pond/codes.ts';
import { say } from '../../../logic/say.ts';
import type { Descriptor } from '../../descriptor.ts';
import { EditorSession } from './editor-session.ts';
import { matchOfDesign } from './launch.ts';
import { describeDesign } from './wording.ts';

export const DESIGN: Descriptor<DesignData> = {
  rulebook: EDITOR_RULEBOOK,
  summarise: describeDesign,
  sharings(game) {
    const match = matchOfDesign(game);
    return match ? [{ label: say('pond.share.pond'), game: codedOf(match) }] : [];
  },
  open: (app, game) => new EditorSession(app, game),
};
