import { DOGFIGHT_LESSON } from './dogfight.ts';
import type { SpaceLesson } from './lesson.ts';

export const SPACE_LESSONS: readonly SpaceLesson[] = [DOGFIGHT_LESSON];
