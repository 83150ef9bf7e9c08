import type { Setting } from '../../scenario/look.ts';

/** The sky of every port: a banded giant, seen from among its moons. */
export const HOME_SKY: Setting = 'ice';
