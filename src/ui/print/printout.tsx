import { type ComponentChildren, render } from 'preact';
import { say, spoken } from '../../logic/say.ts';
import { download } from '../../platform/share.ts';
import { Page, type Paper } from './paper.tsx';
import SHEET_CSS from './sheet.css?inline';

const SAVED_CSS = '@page{margin:12mm}body{margin:0}@media screen{section{margin:12mm auto!important}}';

interface Position {
  readonly title: string;
  readonly detail?: string;
  readonly body: ComponentChildren;
}

const host = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'printout' }));
let worksheet: ComponentChildren = null;
let position = (): ComponentChildren => null;
let timesAsked = 0;

/** Shows pages in a shadow tree, which the game's own styles cannot reach. */
export function showPages(on: HTMLElement, pages: ComponentChildren): void {
  render(
    pages && [<style key="style">{SHEET_CSS}</style>, pages],
    on.shadowRoot ?? on.attachShadow({ mode: 'open' }),
  );
}

function setPages(): void {
  const pages = worksheet ?? position();
  document.documentElement.classList.toggle('has-printout', pages !== null);
  showPages(host, pages);
}

addEventListener('beforeprint', () => {
  timesAsked++;
  setPages();
});
// Some ways of printing change only the medium.
matchMedia('print').addEventListener('change', ({ matches }) => matches && setPages());

/** While there is a worksheet, it is what the page prints. */
export function offerWorksheet(pages: ComponentChildren): void {
  worksheet = pages;
}

/** Prints a position for as long as `shown` gives one. */
export function offerPosition(paper: Pick<Paper, 'credit'>, shown: () => Position | false): void {
  position = () => {
    const { title, detail, body } = shown() || {};
    return title === undefined ? null : (
      <Page title={title} aside={<p dir="auto">{detail}</p>} credit={paper.credit?.()} class="position">
        {body}
      </Page>
    );
  };
}

/** Whether the browser said that it was printing. A sandboxed frame ignores the request in silence. */
export function tryToPrint(): boolean {
  const before = timesAsked;
  print();
  return timesAsked > before;
}

/** One file that needs nothing else, and prints as the game does. */
export function savePages(pages: ComponentChildren): void {
  const page = Object.assign(document.createElement('html'), { lang: spoken().tag });
  render(
    <>
      <head>
        <meta charset="utf-8" />
        <title>{say('sheet.worksheets')}</title>
        <style>{SAVED_CSS + SHEET_CSS}</style>
      </head>
      <body>{pages}</body>
    </>,
    page,
  );
  download('drift-and-hop-worksheet.html', `<!doctype html>${page.outerHTML}`, 'text/html');
}
