import type { Setting } from '../../scenario/look.ts';

export type Drawn = 'cargo' | 'habitat' | 'hull' | 'surface';

/** The setting whose painters each one uses. */
export const NEAREST: Readonly<Record<Setting, Drawn>> = {
  cargo: 'cargo',
  habitat: 'habitat',
  hull: 'hull',
  surface: 'surface',
  derelict: 'habitat',
  engine: 'cargo',
  mine: 'cargo',
  greenhouse: 'habitat',
  foundry: 'cargo',
  salon: 'habitat',
  clinic: 'habitat',
  ice: 'surface',
};
