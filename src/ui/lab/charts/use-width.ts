import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A chart is drawn in units of which a rem has this many, so that it grows with the text. */
const UNITS_IN_REM = 16;

/** The attributes of a chart's `svg`. */
export function sized(width: number, height: number): { viewBox: string; style: string } {
  return { viewBox: `0 0 ${width} ${height}`, style: `width: ${width / UNITS_IN_REM}rem` };
}

/** An element's width in a chart's units, so that the chart is drawn to fit. */
export function useWidth(): readonly [RefObject<HTMLDivElement | null>, number] {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    function measure(): void {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setWidth(((element.current?.clientWidth ?? 0) * UNITS_IN_REM) / rem);
    }
    const sizes = new ResizeObserver(measure);
    if (element.current) sizes.observe(element.current);
    measure();
    return () => sizes.disconnect();
  }, []);
  return [element, width];
}
