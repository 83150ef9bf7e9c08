import { CUES } from '../battle/events.ts';
import type { View } from '../battle/view.ts';
import { armsOf } from '../roster/arms.ts';
import type { Character } from '../roster/character.ts';
import type { Vehicle } from '../roster/vehicles.ts';
import { WEAPONS } from '../roster/weapons.ts';
import {
  BOARD_SIGNALS,
  COMMON_NOISES,
  FIGHT_SIGNALS,
  HEADSET_CUES,
  isHeadsetCue,
  type Noise,
  type Sample,
  type Signal,
} from './samples.ts';

function noisesOfVehicle({ kind, gun, missiles }: Vehicle): Noise[] {
  const noises: Noise[] = ['hatch', 'disabled', 'destroyed', 'explosion'];
  if (kind !== 'turret') noises.push(`drive-${kind}`);
  if (gun) noises.push(`mount-${gun.id}`);
  if (missiles) noises.push('mount-missile');
  return noises;
}

function noisesOfGear(character: Character): Noise[] {
  const noises = character.vehicle ? noisesOfVehicle(character.vehicle) : [];
  for (const { id, mods } of armsOf(character)) {
    const kind = WEAPONS[id].class;
    noises.push(`fire-${kind}`);
    if (mods.includes('silencer')) noises.push('fire-silenced');
    if (kind === 'launcher' || kind === 'rocket') noises.push('explosion');
  }
  if (character.grenades > 0) noises.push('fire-grenade', 'explosion');
  if (character.kit.includes('manoeuvring-pack')) noises.push('jet');
  return noises;
}

/** The samples that a battle can call for, by its soldiers' gear, its air and its switches. */
export function samplesFor({ soldiers, board, mission }: View): Sample[] {
  const noises: Noise[] = [
    ...COMMON_NOISES,
    ...CUES.flatMap((cue): Noise[] => (isHeadsetCue(cue) ? [] : [`note-${cue}`])),
    ...soldiers.flatMap((soldier) =>
      [soldier, ...soldier.crew].flatMap(({ character }) => noisesOfGear(character)),
    ),
  ];
  const changes = mission.switches.map(({ change }) => change);
  const signals: Signal[] = [
    ...FIGHT_SIGNALS,
    ...BOARD_SIGNALS,
    ...HEADSET_CUES.map((cue) => `note-${cue}` as const),
    ...(['gravity', 'air', 'light'] as const).flatMap((condition) =>
      changes
        .filter((change) => change[condition] !== undefined)
        .map((change) => `${condition}-${change[condition] ? 'on' : 'off'}` as const),
    ),
  ];
  const mayHave = (air: boolean): boolean =>
    board.air.includes(air) || changes.some((change) => change.air === air);
  return [
    ...new Set([
      ...signals.map((name) => `headset/${name}` as const),
      ...(mayHave(true) ? noises.map((noise) => `air/${noise}` as const) : []),
      ...(mayHave(false) ? noises.map((noise) => `suit/${noise}` as const) : []),
    ]),
  ];
}
