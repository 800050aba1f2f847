import { type Loan, loansOf } from '../../../play/pond/editor/borrow.ts';
import { BORROWING } from '../../../play/pond/editor/wording.ts';
import type { PondSession } from '../../../play/pond/session.ts';
import { Button } from '../../kit/controls.tsx';
import { ask, closeDialogs, openDialog } from '../../widgets/dialog.ts';
import { h } from '../../widgets/dom.ts';
import { shelfOf } from './shelf.ts';

/** Opens a pond of this game in the editor, first asking which if there are several. */
export function BorrowButton({ session }: { session: PondSession }) {
  // A try of the player's own pond has its way back already.
  if (typeof session.home !== 'string') return null;
  const onPress = (): void => {
    const loans = loansOf(session);
    closeDialogs();
    if (loans.length === 1) return void borrow(loans[0]);
    const shelf = shelfOf(loans.map((loan) => ({ ...loan, onPress: () => borrow(loan) })));
    openDialog({
      title: BORROWING.which,
      className: 'narrow',
      body: [shelf],
      first: shelf.querySelector('button'),
    });
  };
  return <Button label={BORROWING.label} icon="pencil" onPress={onPress} />;
}

function borrow({ refusal, question, take }: Loan): void {
  if (refusal) openDialog({ title: BORROWING.notYet, className: 'narrow', body: [h('p', {}, refusal)] });
  else if (question) ask({ ...question, onYes: take });
  else take();
}
