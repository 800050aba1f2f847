export { earlyEnd as foregoneEnd } from './early-end.ts';
