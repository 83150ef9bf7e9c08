import type { Viewport } from './view.ts';

export type Size = Pick<Viewport, 'width' | 'height' | 'ratio'>;

export function sizeOf(element: HTMLElement): Size {
  return {
    width: Math.max(1, element.clientWidth),
    height: Math.max(1, element.clientHeight),
    ratio: window.devicePixelRatio,
  };
}

/** Reports when an element is resized, or moves to a screen with another pixel ratio. */
export function watchSize(
  element: HTMLElement,
  onSize: (size: Size) => void,
  signal: AbortSignal,
): void {
  const observer = new ResizeObserver(() => onSize(sizeOf(element)));
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());

  function watchRatio(): void {
    const changed = (): void => {
      onSize(sizeOf(element));
      watchRatio();
    };
    const query = matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal });
  }
  watchRatio();
}
