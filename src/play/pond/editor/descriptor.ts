import { EDITOR_RULEBOOK } from '../../../logic/editor/rulebook.ts';
import type { DesignData } from '../../../logic/editor/saved.ts';
import type { Descriptor } from '../../descriptor.ts';
import { EditorSession } from './editor-session.ts';
import { outingOf } from './launch.ts';
import { describeDesign } from './wording.ts';

export const DESIGN: Descriptor<DesignData> = {
  rulebook: EDITOR_RULEBOOK,
  summarise: describeDesign,
  sharings(game) {
    const outing = outingOf(game);
    return outing ? [{ label: 'This pond', game: { kind: 'outing', outing } }] : [];
  },
  open: (app, game) => new EditorSession(app, game),
};
