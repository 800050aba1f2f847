import { formatOf, type GameData } from '../games.ts';
import { canonical, checksumOf, isSame } from './checksum.ts';
import type { Fields } from './fields.ts';
import {
  isTouched,
  type KeptGame,
  type Progress,
  RECORDS,
  type Records,
  SETTINGS,
  type Settings,
} from './progress.ts';
import { gameKey, type Save, type Stored } from './save.ts';

/** What the player did, as data. It is applied at once in memory, and again to whatever is stored by then. */
export type Change =
  | { readonly type: 'set'; readonly settings: Partial<Settings> }
  | { readonly type: 'earn'; readonly records: Partial<Records> }
  /** `base` is the position that it was played on from. */
  | { readonly type: 'keep'; readonly game: KeptGame; readonly order: number; readonly base: GameData }
  | { readonly type: 'delete'; readonly id: string }
  | { readonly type: 'import'; readonly progress: Progress }
  /** A save that is found, and not chosen by the player, overrides nothing. */
  | { readonly type: 'adopt'; readonly progress: Progress; readonly aside: readonly string[] }
  | { readonly type: 'erase' };

/** An imported game is compared with no more copies than this, so that many of one id cost no more than any others. */
const MOST_COMPARED = 8;

/** The entries that a change must see, or null for all. */
export function keysFor(change: Change): string[] | null {
  if (change.type === 'set') return [];
  if (change.type === 'earn') return Object.keys(change.records).map((name) => `record:${name}`);
  if (change.type === 'keep') return [gameKey(change.game.id)];
  return change.type === 'delete' ? [] : null;
}

export function apply(save: Save, change: Change): void {
  switch (change.type) {
    case 'set':
      for (const [name, value] of Object.entries(change.settings)) save.set(`setting:${name}`, value);
      break;
    case 'earn':
      add(save, 'record', change.records);
      break;
    case 'keep':
      keep(save, change, change.base);
      break;
    case 'delete':
      save.set(gameKey(change.id), null);
      break;
    case 'import':
      add(save, 'setting', change.progress.settings);
      add(save, 'record', change.progress.records);
      join(save, change.progress.games);
      break;
    case 'adopt': {
      const { settings, records, games } = change.progress;
      for (const [name, value] of Object.entries(settings))
        if (save.get(`setting:${name}`) === undefined) save.set(`setting:${name}`, value);
      for (const text of change.aside) save.set(`aside:${checksumOf(text)}`, text);
      add(save, 'record', records);
      join(
        save,
        games.filter(({ id }) => save.get(gameKey(id)) !== null),
      );
      break;
    }
    case 'erase': {
      const { era } = save;
      for (const key of save.keys()) save.set(key, undefined);
      save.set('era', era + 1);
    }
  }
}

/** It adds to what is stored, and not to what was read of it, so entries from a later release stay. */
function add(save: Save, kind: 'setting' | 'record', values: object): void {
  const fields: Fields = kind === 'setting' ? SETTINGS : RECORDS;
  for (const [name, added] of Object.entries(values)) {
    if (added === undefined) continue;
    const [field, held] = [Object.hasOwn(fields, name) ? fields[name] : null, save.get(`${kind}:${name}`)];
    const joined = field
      ? field.join(field.read(held) === undefined ? field.initial : held, added)
      : (held ?? added);
    if (!isSame(joined, held)) save.set(`${kind}:${name}`, joined);
  }
}

function leadsTo({ data: earlier }: KeptGame, { data: later }: KeptGame): boolean {
  return earlier.kind === later.kind && Boolean(formatOf(later.kind)?.leadsTo(earlier, later));
}

const familyOf = (id: string): string => id.split('~')[0];
const likenessOf = ({ id, data }: KeptGame): string => `${familyOf(id)}~${checksumOf(canonical(data))}`;

/** An id for a second copy of a game. An earlier copy may have had this one, and been played on since. */
function idForCopy(save: Save, game: KeptGame): string {
  const isTaken = (id: string): boolean => !isSame(save.stored(id)?.game.data ?? game.data, game.data);
  let id = likenessOf(game);
  while (isTaken(id)) id += '~';
  return id;
}

/** Fields that a later release gave the game stay. */
function put(save: Save, id: string, order: number, game: KeptGame): void {
  const held = save.stored(id);
  save.set(gameKey(id), { ...held, order, game: { ...held?.game, ...game, id } });
}

/** If another tab has moved since `base`, the game that is further on stands. Two that have parted are both kept. */
function keep(save: Save, { game, order }: Stored, base: GameData): void {
  const { id } = game;
  if (save.get(gameKey(id)) === null) return;
  const held = save.stored(id)?.game ?? game;
  if (isSame(held.data, game.data)) put(save, id, order, { ...game, isSeen: held.isSeen || game.isSeen });
  else if (isSame(held.data, base)) put(save, id, order, game);
  else if (isSame(game.data, base) || leadsTo(game, held)) put(save, id, order, held);
  else if (leadsTo(held, game)) put(save, id, order, game);
  else {
    const [first, second] = game.preview.isOver && !held.preview.isOver ? [game, held] : [held, game];
    put(save, id, order, first);
    put(save, idForCopy(save, second), order - 0.5, second);
  }
}

/** Adds games behind any that were played here, so that each door continues what it did. */
function join(save: Save, added: readonly KeptGame[]): void {
  const held = save.games();
  const likenesses = new Set(held.map(({ game }) => likenessOf(game)));
  const byId = new Map(held.map((stored) => [stored.game.id, stored]));
  const families = new Map<string, Stored[]>();
  for (const stored of held) {
    const family = families.get(familyOf(stored.game.id)) ?? [];
    if (family.length < MOST_COMPARED) families.set(familyOf(stored.game.id), [...family, stored]);
  }
  const hasPlayed = held.some(({ game }) => isTouched(game));
  const top = hasPlayed ? held[held.length - 1].order - 1 : (held[0]?.order ?? 0) + added.length;
  for (const [index, game] of added.entries()) {
    if (likenesses.has(likenessOf(game))) continue;
    const copies = [byId.get(game.id) ?? [], families.get(familyOf(game.id)) ?? []].flat();
    if (copies.some((copy) => leadsTo(game, copy.game))) continue;
    // One that this import has already carried on is no longer the entry that was read.
    const earlier = copies.find(
      (copy) => save.get(gameKey(copy.game.id)) === copy && leadsTo(copy.game, game),
    );
    if (earlier) put(save, earlier.game.id, earlier.order, game);
    else put(save, save.get(gameKey(game.id)) ? idForCopy(save, game) : game.id, top - index, game);
  }
}
