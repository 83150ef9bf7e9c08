import { FileError } from '../../files/error.ts';

export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Why the store failed, as the end of a sentence. */
export function storeTrouble(error: unknown): string {
  if (error instanceof FileError) return error.message;
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'this browser’s storage is full'
    : 'this browser blocks its storage';
}
