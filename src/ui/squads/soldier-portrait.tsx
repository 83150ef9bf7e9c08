import type { JSX } from 'preact';
import type { Figure } from '../../battle/figure.ts';
import type { Side } from '../../battle/state.ts';
import { STILL } from '../../grid/square.ts';
import { armsOf } from '../../roster/arms.ts';
import type { Character } from '../../roster/character.ts';
import { bestBlade } from '../../roster/kit.ts';
import { Portrait } from '../parts/portrait.tsx';

const AT_EASE = {
  id: 0,
  at: STILL,
  facing: STILL,
  velocity: STILL,
  pose: 'standing',
  floating: false,
  suppression: 0,
  wound: null,
  braced: false,
  lit: false,
  breached: false,
  vehicle: null,
} as const satisfies Partial<Figure>;

/** A soldier who is in no battle, in the gear that he would begin one with. */
export function SoldierPortrait({
  soldier,
  side = 0,
}: {
  readonly soldier: Character;
  readonly side?: Side;
}): JSX.Element {
  const { hero, armour, kit } = soldier;
  const [held] = armsOf(soldier);
  const gear = {
    weapon: held?.id ?? null,
    mods: held?.mods ?? [],
    blade: bestBlade(kit, held) ?? null,
    pack: kit.includes('manoeuvring-pack'),
  };
  return <Portrait figure={{ ...AT_EASE, ...gear, side, hero, armour }} />;
}
