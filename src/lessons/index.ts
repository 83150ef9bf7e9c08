import { COVER } from './basics/cover.ts';
import { FIRE_MODES } from './basics/fire-modes.ts';
import { GRENADES } from './basics/grenades.ts';
import { MOMENTUM } from './basics/momentum.ts';
import { MOVE_AND_FIRE } from './basics/move-and-fire.ts';
import { RECOIL } from './basics/recoil.ts';
import { SUPPRESSION } from './basics/suppression.ts';
import { WOUNDS } from './basics/wounds.ts';
import type { Lesson } from './lesson.ts';
import { SPACE_LESSONS } from './space/index.ts';
import type { SpaceLesson } from './space/lesson.ts';
import { ROLL_UNDER_LESSON } from './tabletop/2d6.ts';
import { HARD_D20 } from './tabletop/d20.ts';
import { QUALITY_DICE } from './tabletop/quality.ts';

export const BASIC_LESSONS: readonly Lesson[] = [
  MOVE_AND_FIRE,
  COVER,
  SUPPRESSION,
  FIRE_MODES,
  WOUNDS,
  RECOIL,
  MOMENTUM,
  GRENADES,
];

export const TABLETOP_LESSONS: readonly Lesson[] = [QUALITY_DICE, HARD_D20, ROLL_UNDER_LESSON];

export const LESSONS: readonly Lesson[] = [...BASIC_LESSONS, ...TABLETOP_LESSONS];

/** Every lesson, on the board or in space, in the order that they are numbered. */
export const COURSE: readonly (Lesson | SpaceLesson)[] = [...LESSONS, ...SPACE_LESSONS];
