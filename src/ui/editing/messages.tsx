import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { cue } from '../sound/output.ts';

interface Message {
  readonly text: string;
  readonly tone: 'good' | 'severe';
}

interface Messenger {
  readonly message: Signal<Message | null>;
  /** Says what has just been done. */
  tell(text: string): void;
  /** Says why something was not done. */
  decline(text: string): void;
}

/** One screen's latest word to whoever is editing on it. */
export function createMessenger(): Messenger {
  const message = signal<Message | null>(null);
  return {
    message,
    tell(text) {
      message.value = { text, tone: 'good' };
    },
    decline(text) {
      message.value = { text, tone: 'severe' };
      cue('refuse');
    },
  };
}

interface Props {
  readonly message: Message | null;
  /** Any standing warnings. */
  readonly children?: ComponentChildren;
}

/** What lies over the top of a board that is being edited. */
export function MessageStack({ message, children }: Props): JSX.Element {
  return (
    <div class="editor-messages" role="status">
      {children}
      {message && (
        <p class="panel" data-tone={message.tone}>
          {message.text}
        </p>
      )}
    </div>
  );
}
