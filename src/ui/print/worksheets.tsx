import './worksheets.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type PlainKey, say } from '../../logic/say.ts';
import type { App } from '../../play/app.ts';
import { Button, Choice } from '../kit/controls.tsx';
import { Dialog, openDialog } from '../kit/dialog.tsx';
import { inReach } from '../kit/focus.ts';
import { type Branch, Page, type Paper, type Worksheet } from './paper.tsx';
import { offerWorksheet, savePages, showPages, tryToPrint } from './printout.tsx';

/** A longer row of choices than this is set in columns. */
const MOST_IN_A_ROW = 4;

export function openWorksheets(app: App, papers: readonly (Paper | undefined)[]): void {
  // A second press may have come while the code was loading.
  if (inReach('.proof').length > 0) return;
  const kinds = papers.flatMap(
    (paper) => paper?.worksheets?.(app).map((branch) => ({ ...branch, credit: paper.credit?.() })) ?? [],
  );
  openDialog(() => <Worksheets kinds={kinds} />);
}

function pagesOf({ title, questions, answers }: Worksheet, credit?: string): ComponentChildren {
  return (
    <>
      <Page title={title} credit={credit} aside={<p class="name">{say('sheet.name')}</p>}>
        {questions}
      </Page>
      <Page title={title} credit={credit} aside={<h2>{say('sheet.answers')}</h2>}>
        {answers}
      </Page>
    </>
  );
}

function Worksheets({ kinds }: { kinds: readonly (Branch & { readonly credit?: string })[] }) {
  // The answer to each question in turn. One that has not been answered takes its first.
  const [path, setPath] = useState<readonly number[]>([]);
  const [pages, setPages] = useState<ComponentChildren>(null);
  const [remark, setRemark] = useState<PlainKey>('sheet.preparing');
  const choices: ComponentChildren[] = [];
  let end: Branch = { label: '', question: say('sheet.sheet'), branches: kinds };
  for (let depth = 0; 'branches' in end && end.branches.length > 0; depth++) {
    const { question, branches }: Extract<Branch, { question: string }> = end;
    const isShort = branches.every(({ label }) => label.length <= 2);
    choices.push(
      branches.length > 1 && (
        <Choice
          key={question}
          name={question}
          class={branches.length > MOST_IN_A_ROW ? (isShort ? 'sixths' : 'thirds') : undefined}
          options={branches.map(({ label }, value) => ({ label, value }))}
          value={path[depth] ?? 0}
          isHome={depth === 0}
          onChoose={(value) => setPath([...Array.from({ length: depth }, (_, at) => path[at] ?? 0), value])}
        />
      ),
    );
    end = branches[path[depth] ?? 0];
  }

  useLayoutEffect(() => {
    const show = (shown: ComponentChildren): void => {
      offerWorksheet(shown);
      setPages(shown);
      setRemark(shown ? 'sheet.ready' : 'sheet.preparing');
    };
    show(null);
    const cancel = 'make' in end && end.make((sheet) => show(pagesOf(sheet, kinds[path[0] ?? 0].credit)));
    return () => {
      if (cancel) cancel();
      offerWorksheet(null);
    };
  }, [end]);

  const save = (): void => {
    if (!pages) return;
    savePages(pages);
    setRemark('sheet.saved');
  };
  const print = (): void => void (pages && !tryToPrint() && setRemark('sheet.cannotPrint'));
  const actions = (
    <>
      <Button label={say('sheet.save')} isSpent={!pages} onPress={save} />
      <Button label={say('sheet.print')} icon="printer" isPrimary isSpent={!pages} onPress={print} />
    </>
  );
  return (
    <Dialog title={say('sheet.worksheets')} class="worksheets" actions={actions}>
      <div class="menus">{choices}</div>
      <Proof pages={pages} />
      <p class="remark" aria-live="polite">
        {'make' in end ? say(remark) : end.lack}
      </p>
    </Dialog>
  );
}

/** Both pages at their true size, scaled down to fit. */
function Proof({ pages }: { pages: ComponentChildren }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (host.current && showPages(host.current, pages)), [pages]);
  useLayoutEffect(() => {
    const inner = host.current as HTMLElement;
    const fitter = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      inner.style.scale = String(Math.min(width / inner.offsetWidth, height / inner.offsetHeight));
    });
    fitter.observe(inner.parentElement as HTMLElement);
    return () => fitter.disconnect();
  }, []);
  return (
    <div class="proof">
      <div class="pages" aria-hidden="true" ref={host} />
    </div>
  );
}
