import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useRef } from 'preact/hooks';
import { type Screen, screen } from '../navigation.ts';
import { halt } from './fault.ts';

/** Takes down a screen that cannot be drawn, until another is asked for. */
export function Guard({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const broken = useRef<Screen | null>(null);
  useErrorBoundary((error) => {
    broken.current = screen.peek();
    halt(error);
  });
  return broken.current === screen.value ? null : children;
}
