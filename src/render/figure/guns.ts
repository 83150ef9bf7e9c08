import type { WeaponId } from '../../roster/weapons.ts';

export const MATERIALS = {
  steel: '#dde5ec',
  dark: '#8794a1',
  black: '#39434e',
  tan: '#d8bb84',
  wood: '#c47c45',
  olive: '#97ab63',
  brass: '#e6bb4f',
  lens: '#8ff0ff',
  white: '#f1f5f8',
  beam: '#ff4f8b',
  red: '#d9483b',
  green: '#6fe3a5',
  copper: '#e58a4e',
  lamp: '#fff3cf',
} as const;

/** A block from one place along the gun to another, in hundredths of a square from the trigger. */
export type Part = readonly [
  material: keyof typeof MATERIALS,
  from: number,
  to: number,
  width: number,
  aside?: number,
];

export interface Gun {
  /** How far ahead of the trigger the other hand goes. Zero is a gun held out at arm's length. */
  readonly foregrip: number;
  /** Bottom first. Magazines stick out sideways, since from straight above they would not show. */
  readonly parts: readonly Part[];
  readonly extra?: 'bipod' | 'warhead' | 'limbs';
}

export function gun(foregrip: number, ...parts: readonly Part[]): Gun {
  return { foregrip, parts };
}

/** Drawn larger than life, or it would be lost in his hands. */
function sidearm(...parts: readonly Part[]): Gun {
  const [longer, wider] = [1.45, 1.2];
  const enlarged = parts.map(
    ([material, from, to, width, aside = 0]): Part => [
      material,
      from * longer,
      to * longer,
      width * wider,
      aside * wider,
    ],
  );
  return gun(0, ...enlarged);
}

// biome-ignore format: one weapon a row
export const GUNS: Readonly<Record<WeaponId, Gun>> = {
  'light-pistol': sidearm(['steel', -2, 14, 5]),
  'heavy-pistol': sidearm(['dark', -3, 19, 7.5], ['steel', 2, 18, 3.5]),
  revolver: sidearm(['wood', -5, 2, 6], ['steel', 4, 24, 4], ['steel', 2, 10, 10]),
  'dart-gun': sidearm(['steel', 8, 26, 2.5], ['white', -3, 11, 6], ['green', 2, 11, 4, -5]),
  'laser-pistol': sidearm(['white', -3, 17, 8], ['beam', 2, 13, 3], ['beam', 17, 22, 5]),
  grenade: sidearm(['olive', 0, 13, 11], ['steel', 4, 15, 3]),
  smg: gun(12, ['steel', 6, 10, 14, -7], ['steel', 16, 27, 3.5], ['dark', -7, 19, 8]),
  pdw: gun(11, ['steel', 16, 25, 4], ['tan', -12, 19, 11], ['brass', -4, 14, 3.5]),
  carbine: gun(15, ['dark', 5, 11, 9, -6], ['steel', 20, 35, 3.5], ['dark', -13, 24, 7],
    ['steel', 0, 12, 3.5]),
  'assault-rifle': gun(17, ['steel', 5, 12, 11, -7], ['steel', 24, 43, 3.5], ['dark', -15, 14, 8],
    ['tan', 14, 30, 7.5], ['steel', -2, 9, 4]),
  'battle-rifle': gun(18, ['dark', 4, 13, 9, -7], ['steel', 26, 48, 4], ['wood', -17, 33, 8],
    ['steel', -3, 15, 6], ['dark', 44, 50, 6]),
  dmr: gun(18, ['dark', 5, 12, 7, -6], ['steel', 26, 52, 3.5], ['tan', -17, 33, 7.5],
    ['black', -1, 18, 5.5], ['lens', 17, 21, 6]),
  'sniper-rifle': gun(18, ['steel', 26, 60, 3], ['olive', -18, 32, 7], ['steel', 0, 3, 8, 6],
    ['black', -1, 22, 5.5], ['lens', 21, 25, 7.5]),
  amr: { ...gun(18, ['dark', 3, 14, 9, -8], ['steel', 26, 60, 5], ['dark', -19, 34, 10],
    ['black', -1, 21, 6], ['lens', 20, 24, 7.5], ['steel', 56, 65, 11]), extra: 'bipod' },
  lmg: { ...gun(20, ['olive', 2, 16, 15, -10], ['steel', 26, 49, 4.5], ['dark', -15, 32, 10],
    ['brass', 6, 12, 14, -4]), extra: 'bipod' },
  mmg: { ...gun(21, ['olive', 0, 18, 17, -13], ['steel', 30, 57, 5], ['dark', -17, 22, 13],
    ['steel', 22, 42, 9], ['black', 26, 39, 2.5], ['brass', 5, 13, 22, -6]), extra: 'bipod' },
  shotgun: gun(21, ['steel', 4, 39, 6], ['wood', -16, 0, 8], ['dark', -2, 11, 7.5],
    ['wood', 17, 30, 10]),
  'combat-shotgun': gun(20, ['steel', 16, 37, 8], ['dark', -14, 27, 10], ['red', 1, 15, 5, -7],
    ['black', 33, 39, 10]),
  'grenade-launcher': gun(22, ['dark', -14, 4, 7], ['olive', 16, 37, 11], ['dark', 3, 19, 20],
    ['brass', 6, 16, 3, -6], ['brass', 6, 16, 3], ['brass', 6, 16, 3, 6], ['black', 34, 39, 13]),
  rpg: { ...gun(14, ['olive', -42, 32, 8], ['dark', -50, -39, 13], ['wood', -16, 8, 10]),
    extra: 'warhead' },
  bow: { ...gun(27, ['white', 0, 44, 2], ['red', -2, 6, 5]), extra: 'limbs' },
};

const WARHEAD_TIP = 56;

/** How far ahead of the trigger a gun ends. */
export function lengthOf({ parts, extra }: Gun): number {
  return extra === 'warhead' ? WARHEAD_TIP : Math.max(...parts.map(([, , to]) => to));
}
