import { signed } from '../../dice/modifier.ts';
import { bareCharacter } from '../../roster/bare.ts';
import type { Skill } from '../../roster/character.ts';
import { skillNumber } from '../../rulesets/2d6/numbers.ts';
import type { Entrant } from '../encounter.ts';
import type { Hull } from '../game.ts';
import { DESIGNS, type Design } from './designs.ts';
import { diceName, guidanceOf, type Sheet } from './sheet.ts';

/** The skills behind Piloting, Gunnery, Battle Awareness and ECM (U31). */
export const CREW_SKILLS = {
  piloting: 'aerospace-piloting',
  gunnery: 'ships-guns',
  awareness: 'aerospace-tactics',
  ecm: 'sensors-ew',
} as const satisfies Record<keyof Sheet['skills'], Skill>;

export function sheetOf(entrant: Entrant): Sheet {
  const design = DESIGNS.find(({ id }) => id === entrant.hull);
  if (!design) throw new Error(`There is no fighter "${entrant.hull}"`);
  const { role: _role, summary: _summary, ...figures } = design;
  const crew = bareCharacter(entrant.name, entrant.levels);
  const numberIn = (skill: keyof Sheet['skills']): number => skillNumber(crew, CREW_SKILLS[skill]);
  return {
    ...figures,
    skills: {
      piloting: numberIn('piloting'),
      gunnery: numberIn('gunnery'),
      awareness: numberIn('awareness'),
      ecm: numberIn('ecm'),
    },
  };
}

function hullOf(design: Design): Hull {
  const { id, name, role, summary, speeds, guns, racks, turret, message } = design;
  const lines: (readonly [string, string | number])[] = [
    ['Hull', design.hull],
    ['Handling', signed(design.handling)],
    message > 0
      ? ['Message', `${message} rounds`]
      : ['Speeds', `${Object.values(speeds).join(', ')} m/s`],
    ['Fuel', design.fuel],
    ['Decoys', design.decoys],
    ...guns.map(
      (gun) => [gun.name, `${diceName(gun)}${gun.bursts ? `, ${gun.bursts} bursts` : ''}`] as const,
    ),
    ...racks.map(
      (rack) => [`${rack.name} × ${rack.count}`, `${diceName(rack)}, ${guidanceOf(rack)}`] as const,
    ),
    ...(turret ? [[turret.name, diceName(turret)] as const] : []),
  ];
  return {
    id,
    name: `${name} ${role}`,
    summary,
    isOffered: message === 0,
    sheet: lines.map(([label, value]) => ({ name: label, value: String(value) })),
  };
}

export const HULLS: readonly Hull[] = DESIGNS.map(hullOf);
