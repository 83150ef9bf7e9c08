import type { SpaceLesson } from './lesson.ts';

export const SPACE_LESSONS: readonly SpaceLesson[] = [];
