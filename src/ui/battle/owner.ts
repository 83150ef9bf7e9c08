import { type ComponentChildren, createContext } from 'preact';
import type { AnySaved } from '../../match/sortie.ts';
import type { Slot } from '../storage/battle-list.ts';

/** Saves a fight as part of something larger, so that it never appears among the battles. */
export interface Keeper {
  keep(saved: AnySaved): Promise<void>;
}

/** Where a fight saves itself. */
export type Berth = Slot | Keeper;

/** The ways out of a fight that belongs to a campaign, in place of a free fight's. */
export interface Owner {
  /** `onSave` opens the dialog that saves the fight apart. */
  menu(onSave: () => void): ComponentChildren;
  result(): ComponentChildren;
}

export const FightOwner = createContext<Owner | null>(null);
