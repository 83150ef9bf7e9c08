import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Square } from '../../../grid/square.ts';
import { squareUnder, type View } from '../../../render/camera/view.ts';
import type { Draft } from '../draft/draft.ts';
import type { Size } from '../draft/terrain.ts';
import { createScenePainter } from './scene.ts';

interface Props {
  readonly draft: Draft;
  /** In CSS pixels. */
  readonly size: Size;
  readonly view: View;
  /** Where a drag has got to, if one is under way. */
  readonly hand?: Square;
}

/** A draft in the game's art. A large one comes in over several frames. */
export function SceneCanvas(props: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  const request = useRef(0);
  const paintScene = useMemo(createScenePainter, []);
  latest.current = props;

  function paint(): void {
    const { draft, size, view, hand } = latest.current;
    const pen = canvas.current?.getContext('2d');
    request.current = 0;
    if (!pen || size.width === 0) return;
    const [width, height] = [size.width, size.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    const focus = hand ?? squareUnder(view, { x: size.width / 2, y: size.height / 2 });
    const isBehind = paintScene(pen, draft, view, { focus, isBusy: hand !== undefined });
    pen.canvas.ariaBusy = String(isBehind);
    if (isBehind) request.current = requestAnimationFrame(paint);
  }

  useLayoutEffect(() => {
    request.current ||= requestAnimationFrame(paint);
  }, [props.draft, props.size, props.view, props.hand]);
  useLayoutEffect(() => () => cancelAnimationFrame(request.current), []);
  return <canvas ref={canvas} class="fill" />;
}
