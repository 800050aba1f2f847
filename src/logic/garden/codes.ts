import { wordsFor } from '../codes/form.ts';
import { CodeFault, type Codes } from '../rulebook.ts';
import { say } from '../say.ts';
import { GARDENS } from './campaign.ts';
import { isGardenId } from './saved.ts';

export interface Coded {
  readonly kind: 'garden';
  readonly id: string;
}

function checkedId(id: string): string {
  if (isGardenId(id)) return id;
  throw new CodeFault(
    say('garden.badCode', { chapters: GARDENS.length, gardens: GARDENS[0].gardens.length }),
  );
}

/** A code names a garden and holds no moves, so it gives nothing away. */
export const CODES: Codes<Coded> = {
  keywords: ['garden'],
  kinds: ['garden'],
  read: (_, parts) => ({ kind: 'garden', id: checkedId(wordsFor('garden/2-5', parts)[0]) }),
  make: ({ id }) => `garden/${checkedId(id)}`,
};
