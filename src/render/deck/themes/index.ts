import type { Setting } from '../../../scenario/look.ts';
import type { Theme } from '../theme.ts';
import { CARGO } from './cargo.ts';
import { CLINIC } from './clinic.ts';
import { DERELICT } from './derelict.ts';
import { ENGINE } from './engine.ts';
import { FOUNDRY } from './foundry.ts';
import { GREENHOUSE } from './greenhouse.ts';
import { HABITAT } from './habitat.ts';
import { HULL } from './hull.ts';
import { ICE } from './ice.ts';
import { MINE } from './mine.ts';
import { SALON } from './salon.ts';
import { SURFACE } from './surface.ts';

export const THEMES: Readonly<Record<Setting, Theme>> = {
  cargo: CARGO,
  habitat: HABITAT,
  hull: HULL,
  surface: SURFACE,
  derelict: DERELICT,
  engine: ENGINE,
  mine: MINE,
  greenhouse: GREENHOUSE,
  foundry: FOUNDRY,
  salon: SALON,
  clinic: CLINIC,
  ice: ICE,
};
