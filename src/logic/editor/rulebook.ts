import type { Rulebook } from '../rulebook.ts';
import { FORMAT } from './saved.ts';

export const EDITOR_RULEBOOK = { kind: 'design', format: FORMAT } satisfies Rulebook;
