import type { JSX } from 'preact';
import type { Side } from '../../battle/state.ts';
import { armsOf } from '../../roster/arms.ts';
import type { Character } from '../../roster/character.ts';
import { Portrait } from '../parts/portrait.tsx';

/** A soldier who is in no battle, in the gear that he would begin one with. */
export function SoldierPortrait({
  soldier,
  side = 0,
}: {
  readonly soldier: Character;
  readonly side?: Side;
}): JSX.Element {
  const { name, hero, armour, kit } = soldier;
  const [held] = armsOf(soldier);
  const gear = {
    weapon: held?.id ?? null,
    mods: held?.mods ?? [],
    pack: kit.includes('manoeuvring-pack'),
  };
  return <Portrait figure={{ ...gear, name, side, hero, armour }} />;
}
