import {
  BEAM_BAND,
  beamDiceAt,
  MISSILE_ROUNDS,
  MISSILE_SPEED,
  SALVO_REACH,
  TORPEDO_BAND,
  TORPEDO_REACH,
  torpedoTargetAt,
} from '../../rulesets/quality/rules/ship-ranges.ts';
import { counted } from '../../words/amounts.ts';
import type { Store } from './ships.ts';
import { isFitted, isSpent, type Ship, works } from './state.ts';
import { roundsToCross } from './weapons.ts';
import { diceText } from './words.ts';

export type Weapon = 'beam' | Store;

/** A stretch of range over which a weapon is the same. It includes its far edge. */
interface Band {
  readonly from: number;
  readonly to: number;
  /** Such as "2 dice" or "4+". */
  readonly label: string;
}

function evenBands(count: number, width: number, labelAt: (range: number) => string): Band[] {
  return Array.from({ length: count }, (_, place) => {
    const to = (place + 1) * width;
    return { from: to - width, to, label: labelAt(to) };
  });
}

function bandsOf(weapon: Weapon, beamClass: number): Band[] {
  switch (weapon) {
    case 'beam':
      return evenBands(beamClass, BEAM_BAND, (range) => diceText(beamDiceAt(beamClass, range)));
    case 'torpedoes':
      return evenBands(
        TORPEDO_REACH / TORPEDO_BAND,
        TORPEDO_BAND,
        (range) => `${torpedoTargetAt(range)}+`,
      );
    case 'missiles':
      return evenBands(MISSILE_ROUNDS, MISSILE_SPEED, (range) =>
        counted(roundsToCross(range), 'round'),
      );
    case 'salvos':
      return evenBands(1, SALVO_REACH, () => 'at once');
  }
}

const WEAPONS: readonly Weapon[] = ['beam', 'torpedoes', 'salvos', 'missiles'];

/** The weapons that a ship was built with, and whether each can still be used. */
export function weaponsOf(ship: Ship): { weapon: Weapon; bands: Band[]; isReady: boolean }[] {
  return WEAPONS.filter((weapon) => isFitted(ship.sheet, weapon)).map((weapon) => ({
    weapon,
    bands: bandsOf(weapon, ship.sheet.beam),
    isReady: works(ship, weapon) && !isSpent(ship, weapon),
  }));
}
