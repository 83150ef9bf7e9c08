import { signal } from '@preact/signals';

/** A message that stays over every screen until it is dismissed. */
export interface Notice {
  readonly text: string;
  readonly offer?: { readonly name: string; act(): void };
}

export const notice = signal<Notice | null>(null);

export function notify(next: Notice | null): void {
  notice.value = next;
}
