import type { ComponentChildren } from 'preact';
import { makeCode } from '../../logic/codes/index.ts';
import type { CodedGame } from '../../logic/games.ts';
import { type PlainKey, say } from '../../logic/say.ts';
import { linkTo, whereToPlay } from '../../platform/share.ts';
import type { App } from '../../play/app.ts';
import type { Cancel } from '../../play/environment.ts';
import type { Session } from '../../play/session.ts';
import { QrCode } from '../kit/qr-code.tsx';
import { Drawing, inked, type LineArt } from './line-art.tsx';

/** How one game is printed. */
export interface Paper<Open extends Session = Session> {
  /** Whose game it is after, for the foot of each page. */
  credit?(): string;
  /** The position on screen: its `<Rules>`, and a `<Figure>`. */
  position(session: Open): ComponentChildren;
  /** Its kinds of worksheet. */
  worksheets?(app: App): Branch[];
}

/** One page of questions, and one of answers. */
export interface Worksheet {
  readonly title: string;
  readonly questions: ComponentChildren;
  readonly answers: ComponentChildren;
}

/** One answer to a question of the dialog's. It leads to a worksheet, or to a further question. */
export type Branch = { readonly label: string } & (
  | { make(show: (sheet: Worksheet) => void): Cancel | undefined }
  /** `lack` says why there may be no branches. */
  | { readonly question: string; readonly branches: readonly Branch[]; readonly lack?: string }
);

export const PER_SHEET = 6;

/** A longer link makes a QR code too fine to scan at the size printed. */
const LONGEST_LINK = 130;

/** Some problems, six to a sheet. The last sheet reaches back, so that it is as full as the rest. */
export function inSixes<Item>(
  label: string,
  problems: readonly Item[],
  make: (six: Item[], first: number, show: (sheet: Worksheet) => void) => Cancel | undefined,
  lack?: string,
): Branch {
  const branches = Array.from({ length: Math.ceil(problems.length / PER_SHEET) }, (_, sheet): Branch => {
    const last = Math.min((sheet + 1) * PER_SHEET, problems.length);
    const first = Math.max(1, last - PER_SHEET + 1);
    return { label: `${first}–${last}`, make: (show) => make(problems.slice(first - 1, last), first, show) };
  });
  return { label, question: say('sheet.which'), branches, lack };
}

/** One of a sheet's six: its board and caption on the page of questions, and then on the page of answers. */
interface Problem {
  readonly name: string;
  readonly board: ComponentChildren;
  readonly task: ComponentChildren;
  readonly solvedBoard: ComponentChildren;
  readonly answer: ComponentChildren;
}

/** `key` says how to read the answers. */
export function problemSheet(
  title: string,
  rules: ComponentChildren,
  key: PlainKey,
  problems: readonly Problem[],
): Worksheet {
  const page = (heading: ComponentChildren, board: 'board' | 'solvedBoard', caption: 'task' | 'answer') => (
    <>
      {heading}
      <div class="figures">
        {problems.map((problem) => (
          <Figure key={problem.name} board={problem[board]} name={problem.name}>
            {problem[caption]}
          </Figure>
        ))}
      </div>
    </>
  );
  return {
    title,
    questions: page(rules, 'board', 'task'),
    answers: page(<p>{say(key)}</p>, 'solvedBoard', 'answer'),
  };
}

interface PageProps {
  readonly title: string;
  readonly aside: ComponentChildren;
  readonly credit?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Page({ title, aside, credit, children, class: className }: PageProps) {
  const address = whereToPlay();
  return (
    <section part="page" class={className}>
      <header>
        <h1 dir="auto">{title}</h1>
        {aside}
      </header>
      {children}
      <footer>
        {address && <b>{say('share.where', { address })}</b>}
        <p>
          {say('sheet.useCodes')} {credit}
        </p>
      </footer>
    </section>
  );
}

interface RulesProps {
  readonly art: LineArt;
  readonly rules: readonly (readonly [signs: string, text: string])[];
}

/** Each rule beside the signs that it speaks of. One with no signs is the goal, and has a line to itself. */
export function Rules({ art, rules }: RulesProps) {
  return (
    <ul>
      {rules.map(([signs, text]) => (
        <li key={text} class={signs ? undefined : 'goal'}>
          {[...signs].map((sign) => (
            <Drawing key={sign} class="sign" viewBox="-10 -10 20 20">
              {inked(...(art[sign] ?? []))}
            </Drawing>
          ))}
          {text}
        </li>
      ))}
    </ul>
  );
}

export function Figure(props: { board: ComponentChildren; name?: string; children?: ComponentChildren }) {
  return (
    <figure>
      {props.board}
      <figcaption>
        {props.name && <h3 dir="auto">{props.name}</h3>}
        {props.children}
      </figcaption>
    </figure>
  );
}

/** A game's code and, if there is room, its link. It breaks after slashes, since a dash might pass for a hyphen. */
export function Code({ game, hasRoom = true }: { game?: CodedGame; hasRoom?: boolean }) {
  if (!game) return null;
  const code = makeCode(game);
  const link = linkTo(code);
  return (
    <>
      {hasRoom && link && link.length <= LONGEST_LINK && <QrCode link={link} />}
      <code dir="ltr">
        {code.split(/(?<=\/)/).map((part, index) => (
          <span key={index}>{part}</span>
        ))}
      </code>
    </>
  );
}
