import type { Book } from './book.ts';

export const OPENINGS: Book = {};
