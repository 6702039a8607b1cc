// The pages that a teacher goes to and fro between, which load as one.
export { BookSheet } from './book-sheet.tsx';
export { Book } from './book.tsx';
export { SetSheet } from './set-sheet.tsx';
export { ToolSheet } from './tool-sheet.tsx';
