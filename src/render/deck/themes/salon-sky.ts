import { type Backdrop, starrySky } from '../sky.ts';
import { VISTAS } from '../vistas.ts';

// biome-ignore format: a colour is one word
export const paintSalonSky: Backdrop = starrySky({
  seed: 1.5,
  nebula: [[78, 34, 84], [30, 40, 100]],
  // The view that the passengers paid for.
  vista: VISTAS.saturn,
});
