import type { Action, Situation } from '../../../battle/action.ts';
import type { Refusal } from '../../../battle/command.ts';
import type { Tone } from '../../../battle/prospect.ts';
import type { Soldier } from '../../../battle/state.ts';
import type { Square } from '../../../grid/square.ts';
import type { Overlay, Wash } from '../../../render/stage.ts';
import type { Preview } from '../../battle/preview.ts';
import type { Label } from '../../hud/label-layer.tsx';
import type { IconName } from '../../parts/icon.tsx';
import type { Table } from '../table/table.ts';

/** All that an overlay is worked out from. */
export interface Scene {
  readonly table: Table;
  /** The selected soldier. */
  readonly soldier: Soldier;
  readonly situation: Situation | Refusal;
  /** It may be off the board. */
  readonly pointed: Square | null;
  /** The enemy to use while the pointer gives nothing better. */
  readonly mark: Soldier | undefined;
  /** The id of the action last picked. */
  readonly action: string | null;
  readonly options: readonly string[];
}

/** A wash, and what it means. */
export interface Key extends Wash {
  readonly text: string;
}

/** A change to the table that would give an overlay something to show. */
export interface Remedy {
  readonly name: string;
  change(table: Table): Table;
}

/** What an overlay shows, on the board and beside it. */
export interface Reading {
  readonly overlay?: Overlay;
  readonly labels?: readonly Label[];
  readonly keys?: readonly Key[];
  /** What is true of the square pointed at. */
  readonly finding?: string;
  /** How each enemy stands. */
  readonly rows?: readonly {
    readonly soldier: Soldier;
    readonly text: string;
    readonly tone: Tone;
  }[];
  readonly rule?: string;
  /** Why there is nothing to show. */
  readonly obstacle?: string;
  readonly remedy?: Remedy;
  /** The actions to pick from, the one picked, and what it would do. */
  readonly actions?: readonly Action[];
  readonly action?: Action;
  readonly preview?: Preview;
}

/** One overlay. */
export interface Lens {
  readonly id: string;
  readonly name: string;
  readonly icon: IconName;
  readonly legend: string;
  /** Left out where it depends on the ruleset, and the reading gives it. */
  readonly rule?: string;
  /** The word on the button that gives its order, if it has one. */
  readonly verb?: string;
  read(scene: Scene): Reading;
}
