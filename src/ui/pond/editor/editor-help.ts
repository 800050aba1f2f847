import { EDITOR_HELP, EDITOR_KEYS } from '../../../play/pond/editor/wording.ts';
import { glossary, openHelp } from '../../widgets/help.ts';

const PAGES = {
  Making: () => glossary(EDITOR_HELP),
  Keys: () => glossary(EDITOR_KEYS),
};

export function openEditorHelp(): void {
  openHelp('How to make a pond', PAGES, 'Making');
}
