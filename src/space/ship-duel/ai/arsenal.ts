import { oddsOf } from '../../../dice/odds.ts';
import { remembering } from '../../../memo/by-key.ts';
import { lasting } from '../../../memo/lasting.ts';
import { upTo } from '../../../numbers/range.ts';
import {
  beamDiceAt,
  MISSILE_REACH,
  MISSILE_ROUNDS,
  torpedoTargetAt,
} from '../../../rulesets/quality/rules/ship-ranges.ts';
import { beam, torpedo } from '../../../rulesets/quality/rules/ships-guns.ts';
import { meanDamage } from '../../damage.ts';
import { chanceGuided, strikeOdds } from '../odds.ts';
import type { Sheet } from '../ships.ts';
import { waveOf } from '../weapons.ts';

/** The mean damage of one ship's weapons against another, in tables that are quick to read. */
export interface Arsenal {
  /** By range, with the enemy's screen working and failed. */
  readonly beam: readonly number[];
  readonly beamUnscreened: readonly number[];
  readonly torpedo: readonly number[];
  /** The chance that a missile is guided. */
  readonly guided: number;
  /** A wave of so many launched missiles, which need not be whole, and salvos. */
  wave(missiles: number, salvos: number, defence: number): number;
}

const arsenals = lasting(remembering<Arsenal>());

function tabulated(own: Sheet, screen: number): Arsenal {
  const { 'ships-guns': gunner, astrogation } = own.crew;
  const ranges = upTo(0, 2 * MISSILE_REACH);
  const beamBy = (through: number): number[] =>
    ranges.map((range) =>
      meanDamage(oddsOf(beam, { ...gunner, dice: beamDiceAt(own.beam, range), screen: through })),
    );
  const most = MISSILE_ROUNDS * own.mounts.missiles;
  const waves = new Map<number, number[]>();
  const wavesAgainst = (salvos: number, dice: number): number[] => {
    const row =
      waves.get(2 * dice + salvos) ??
      upTo(0, Math.min(most, own.stocks.missiles)).map((missiles) =>
        meanDamage(strikeOdds({ flying: waveOf([]), missiles, salvos, astrogation, dice })),
      );
    waves.set(2 * dice + salvos, row);
    return row;
  };
  return {
    beam: beamBy(screen),
    beamUnscreened: beamBy(0),
    torpedo: ranges.map((range) => {
      const target = torpedoTargetAt(range);
      return target === null ? 0 : meanDamage(oddsOf(torpedo, { ...gunner, target }));
    }),
    guided: chanceGuided(astrogation),
    wave(missiles, salvos, defence) {
      const row = wavesAgainst(salvos, defence);
      const below = Math.max(0, Math.min(row.length - 2, Math.floor(missiles)));
      const low = row[below] ?? 0;
      return low + (missiles - below) * ((row[below + 1] ?? low) - low);
    },
  };
}

export function arsenalOf(own: Sheet, enemy: Sheet): Arsenal {
  return arsenals(JSON.stringify([own, enemy.screen]), () => tabulated(own, enemy.screen));
}
