import { DOGFIGHT_LESSON } from './dogfight.ts';
import type { SpaceLesson } from './lesson.ts';
import { SHIP_DUEL_LESSON } from './ship-duel.ts';

export const SPACE_LESSONS: readonly SpaceLesson[] = [DOGFIGHT_LESSON, SHIP_DUEL_LESSON];
