import type { ComponentChildren, JSX } from 'preact';

export function Pick({
  isOn,
  title,
  onPick,
  children,
}: {
  readonly isOn: boolean;
  readonly title?: string;
  readonly onPick: () => void;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="editor-pick" aria-pressed={isOn} title={title} onClick={onPick}>
      {children}
    </button>
  );
}
