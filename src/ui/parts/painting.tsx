import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { watchSize } from '../../render/camera/size.ts';

interface Props {
  readonly class: string;
  readonly label?: string;
  /** Changes whenever the picture should. */
  readonly subject: unknown;
  /** Paints in device pixels. */
  readonly paint: (pen: CanvasRenderingContext2D, width: number, height: number) => void;
}

/** A sharp canvas whose size the style sheet decides. */
export function Painting({ class: name, label, subject, paint }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const lifetime = new AbortController();
    const repaint = (): void => {
      element.width = Math.round(element.clientWidth * devicePixelRatio);
      element.height = Math.round(element.clientHeight * devicePixelRatio);
      const pen = element.getContext('2d');
      if (pen && element.width > 0 && element.height > 0) paint(pen, element.width, element.height);
    };
    watchSize(element, repaint, lifetime.signal);
    return () => lifetime.abort();
  }, [subject]);
  return (
    <canvas ref={canvas} class={name} role={label ? 'img' : 'presentation'} aria-label={label} />
  );
}
