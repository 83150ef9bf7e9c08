import type { DogfightEvent } from '../../../space/dogfight/events.ts';
import { type Intent, intentOf } from '../../../space/dogfight/intent.ts';
import type { Dogfight } from '../../../space/dogfight/state.ts';
import type { SceneMaker } from '../scene.ts';
import { animate } from './animate.ts';
import { drawSky } from './picture.ts';
import { type Sky, stillSky } from './sky.ts';

export const dogfightScene: SceneMaker<Dogfight, DogfightEvent> = (_, reducedMotion) => {
  let sky: Sky | null = null;
  let intent: Intent | null = null;
  return {
    cut(view) {
      sky = stillSky(view, reducedMotion);
      intent = null;
    },
    begin({ event, before, after }, clock) {
      sky ??= stillSky(before, reducedMotion);
      sky.view = after;
      intent = null;
      return animate(sky, event, clock);
    },
    aim(view, command) {
      intent = command && intentOf(view, command);
    },
    draw: (frame) => (sky ? drawSky(frame, sky, intent) : { pace: 'rest', captions: [] }),
  };
};
