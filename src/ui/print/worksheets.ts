import './worksheets.css';
import type { App } from '../../play/app.ts';
import type { Cancel } from '../../play/environment.ts';
import type { Menu, Order } from '../../play/worksheets/catalogue.ts';
import { DIALOG } from '../../play/worksheets/wording.ts';
import type { Signpost } from '../map/model.ts';
import { button } from '../widgets/button.ts';
import { choice } from '../widgets/choice.ts';
import { openDialog } from '../widgets/dialog.ts';
import { fill, h, setAvailable } from '../widgets/dom.ts';
import { savePages, setPrintout, showPages, tryToPrint } from './paper.ts';
import { blankSheet, pondSheet, puzzleSheet, type Worksheet } from './sheets.ts';

export function worksheetsSignpost(app: App, menuOf: (app: App) => Menu): Signpost {
  return { label: DIALOG.title, icon: 'printer', onPress: () => new WorksheetDialog(app).open(menuOf(app)) };
}

class WorksheetDialog {
  private readonly pages = h('div', { class: 'pages', 'aria-hidden': 'true' });
  private readonly caption = h('p', { class: 'remark', 'aria-live': 'polite' });
  private readonly actions = [
    button(DIALOG.save, () => this.save()),
    button(DIALOG.print, () => this.print(), { icon: 'printer', look: 'primary' }),
  ];
  private sheet: Worksheet | null = null;
  private cancel: Cancel | null = null;

  constructor(private readonly app: App) {}

  open(menu: Menu): void {
    const menus = h('div', { class: 'menus' });
    const proof = h('div', { class: 'proof' }, this.pages);
    const fitter = new ResizeObserver(() => {
      const { offsetWidth, offsetHeight } = this.pages;
      this.pages.style.scale = String(
        Math.min(proof.clientWidth / offsetWidth, proof.clientHeight / offsetHeight),
      );
    });
    fitter.observe(proof);
    this.offer(menu, menus);
    openDialog({
      title: DIALOG.title,
      className: 'worksheets',
      body: [menus, proof, this.caption],
      actions: this.actions,
      first: menus.querySelector<HTMLElement>(':checked'),
      onClose: () => {
        fitter.disconnect();
        this.show(null);
      },
    });
  }

  /** Asks a menu's question, and goes on as if its first option had been chosen. */
  private offer({ name, options, lack }: Menu, place: HTMLElement): void {
    const rest = h('div');
    const choose = (value: Menu | Order): void => {
      fill(rest);
      if ('options' in value) this.offer(value, rest);
      else this.prepare(value);
    };
    fill(place, options.length > 1 && choice(name, options, options[0].value, choose), rest);
    if (options.length > 0) choose(options[0].value);
    else this.show(null, lack);
  }

  private prepare(order: Order): void {
    const { worker } = this.app.environment;
    const show = (sheet: Worksheet): void => this.show(sheet, DIALOG.ready(order.title));
    this.show(null, DIALOG.preparing);
    if (order.kind === 'blanks') show(blankSheet(order));
    else if (order.kind === 'ponds')
      this.cancel = worker.run('pondProblems', [order.matches], (ponds) => show(pondSheet(order, ponds)));
    else
      this.cancel = worker.run('puzzleProblems', [order.numbers], (puzzles) =>
        show(puzzleSheet(order, puzzles)),
      );
  }

  private show(sheet: Worksheet | null, caption = ''): void {
    this.cancel?.();
    this.cancel = null;
    this.sheet = sheet;
    this.caption.textContent = caption;
    showPages(this.pages, sheet);
    setPrintout(sheet);
    for (const action of this.actions) setAvailable(action, sheet !== null);
  }

  private print(): void {
    if (this.sheet && !tryToPrint()) this.caption.textContent = DIALOG.cannotPrint;
  }

  private save(): void {
    if (!this.sheet) return;
    savePages(this.sheet);
    this.caption.textContent = DIALOG.saved;
  }
}
