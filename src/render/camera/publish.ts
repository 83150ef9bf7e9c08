import type { Stage } from '../stage.ts';

/** Lets labels in the DOM follow the camera by CSS alone. */
export function publishCamera(stage: Stage, { style }: HTMLElement): void {
  const origin = stage.screenPoint({ x: 0, y: 0 });
  style.setProperty('--origin-x', `${origin.x}px`);
  style.setProperty('--origin-y', `${origin.y}px`);
  style.setProperty('--square', `${stage.screenPoint({ x: 1, y: 0 }).x - origin.x}px`);
}
