import type { BattleEvent } from '../battle/events.ts';
import type { Dropped, Figure } from '../battle/figure.ts';
import type { Side, SoldierId } from '../battle/state.ts';
import type { Board } from '../grid/board.ts';
import type { Point, Square } from '../grid/square.ts';
import type { Cover } from '../grid/terrain.ts';
import type { Look } from '../scenario/look.ts';

/** A cone, or a held angle, on the board. */
export interface WatchMark {
  readonly shape: 'line' | 'cone';
  readonly side: Side;
  readonly origin: Square;
  readonly toward: Square;
  readonly squares: readonly Square[];
}

/** The battle at one moment, as the viewer knows it. */
export interface Picture {
  readonly board: Board;
  readonly figures: readonly Figure[];
  readonly active: SoldierId | null;
  readonly markers: readonly Pick<Figure, 'id' | 'side' | 'at'>[];
  readonly watches: readonly WatchMark[];
  readonly dropped: readonly Dropped[];
  /** Consoles that would switch gravity, air or light, and have not been worked yet. */
  readonly switches: readonly Square[];
  readonly objectives: readonly (readonly Square[])[];
  /** Row by row, the squares in sight. Null when there is no fog. */
  readonly inSight: readonly boolean[] | null;
}

/** An event, and the picture just after it. */
export interface Moment {
  readonly event: BattleEvent;
  readonly picture: Picture;
}

/** What a command would do, drawn before the player commits. */
export interface Overlay {
  /** The square under the pointer. */
  readonly cursor?: Square;
  /** Where he can end his move: on his feet, by pushing off, or only after passing a roll. */
  readonly reach?: readonly { readonly at: Square; readonly by: 'foot' | 'push' | 'roll' }[];
  /** Starting with his own square. From the step at `pushFrom` on, it is one straight flight. */
  readonly path?: { readonly squares: readonly Square[]; readonly pushFrom: number | null };
  /** The rest of a route that takes more than this turn, starting where the path ends. */
  readonly onward?: readonly Square[];
  /** Each enemy who will see a square, and the cover there against him. Null is a flank. */
  readonly sightLines?: readonly {
    readonly enemy: Square;
    readonly to: Square;
    readonly cover: Cover | null;
  }[];
  /** Squares that can be picked, such as those of enemies who can be shot at. */
  readonly choices?: readonly Square[];
  /** Squares that the camera must show together. If not all fit, the later ones win. */
  readonly framed?: readonly Square[];
  /** A line of fire, with brackets on its target. It bends wherever either soldier leans. */
  readonly shot?: { readonly shooter: Square; readonly from: Square; readonly to: Square };
  readonly watch?: WatchMark;
  /** The squares whose gravity, air or light a switch would change. */
  readonly area?: readonly Square[];
  /** A grenade's start, bounces and end, and the squares its blast would fill. */
  readonly blast?: { readonly flight: readonly Point[]; readonly squares: readonly Square[] };
  /** An arrow to a ghost of the figure. `danger` is a crash or going adrift. */
  readonly ghost?: {
    readonly figure: Figure;
    readonly from: Square;
    readonly to: Square;
    readonly danger: boolean;
  };
  /** The slide that momentum will give him at the start of his next turn. */
  readonly slide?: { readonly from: Square; readonly to: Square; readonly danger: boolean };
  readonly intent?: Intent;
  readonly washes?: readonly Wash[];
  /** Lines of sight. Each bends where a soldier leans. */
  readonly rays?: readonly Ray[];
  /** The slides that soldiers' momentum already has in store. */
  readonly slides?: readonly NonNullable<Overlay['slide']>[];
}

/** Squares that have something in common, in one colour. */
export interface Wash {
  readonly squares: readonly Square[];
  readonly colour: string;
  readonly hatched?: boolean;
  /** How heavily it is laid on, from 0 to 1. With this it has no outline. */
  readonly heat?: number;
}

export interface Ray {
  /** From one soldier's square to the other's, through those that they lean into. */
  readonly squares: readonly Square[];
  readonly style: 'bold' | 'faint' | 'blocked';
}

/** A turn that the AI has weighed: where it would take a soldier, and what he would aim at. */
export interface Intent {
  readonly side: Side;
  /** Starting with his own square. */
  readonly path: readonly Square[];
  readonly target: Square | null;
}

export type Grade = 1 | 2 | 3;

/** Where a soldier could be fired on, and where his side supposes unseen enemies to be. */
export interface DangerMap {
  readonly enemy: Side;
  /** They differ in colour, so that the player never takes the AI's danger for his own. */
  readonly whose: 'player' | 'ai';
  readonly squares: readonly {
    readonly at: Square;
    readonly grade: Grade;
    readonly afterMoving: boolean;
  }[];
  /** The likeliest square has a weight of 1. */
  readonly suspects: readonly { readonly at: Square; readonly weight: number }[];
}

export type Speed = 'normal' | 'fast' | 'instant';

/** Margins of the canvas that panels cover, in CSS pixels. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** A drag that works on the board, in place of panning it. */
export interface Grip {
  dragTo(square: Square): void;
  release(): void;
  abandon(): void;
}

export interface StageOptions {
  /** The canvas fills this element, and follows its size. */
  readonly parent: HTMLElement;
  readonly look: Look;
  readonly picture: Picture;
  /** Where the camera opens on a map too large to show whole, if not on whoever is active. */
  readonly opensOn?: Square | undefined;
  readonly insets: Insets;
  readonly renderer: 'auto' | 'canvas' | 'webgl';
  readonly reducedMotion: boolean;
  /** It lies behind other controls, so it comes in by parts and never holds them up. */
  readonly isScenery?: boolean;
  /** The pointer is over another square, which may be off the board, or has left the canvas. */
  onHover(square: Square | null): void;
  /** A click or tap that was not a drag. */
  onPick(square: Square, pointer: 'mouse' | 'touch'): void;
  /** A drag has begun on a square. Unless it is gripped, it pans. */
  onGrab?(start: Square): Grip | null;
  /** A right click that was not a drag. */
  onCancel(): void;
  /** The camera has moved or the canvas was resized, so `screenPoint` gives new answers. */
  onCamera(): void;
}

/** The board on screen. It plays events and decides nothing. */
export interface Stage {
  /** Shows a picture at once. */
  show(picture: Picture): void;
  /** Animates an event and ends on its picture. `upcoming` lets a tracer end where it will land. */
  play(moment: Moment, upcoming: readonly Moment[], speed: Speed): Promise<void>;
  /** Replaces the overlay. */
  setOverlay(overlay: Overlay): void;
  /** Replaces the danger map, which lies under the overlay. */
  setDangerMap(map: DangerMap | null): void;
  setInsets(insets: Insets): void;
  /** How far passing panels, such as a tip, reach in beyond the insets. They refit nothing. */
  setOverhang(overhang: Insets): void;
  /** Moves, only if it must, to bring squares clear of the panels. */
  reveal(squares: readonly Square[]): void;
  /** Moves the camera by so many CSS pixels. */
  pan(x: number, y: number): void;
  zoom(factor: number): void;
  /** Frames the whole map between the panels. */
  fit(): void;
  /** Where a point of the board is within the parent, in CSS pixels. */
  screenPoint(point: Point): Point;
  /** Forgets bullet marks and casings, which another viewer may not have seen being made. */
  clearMarks(): void;
  destroy(): void;
}
