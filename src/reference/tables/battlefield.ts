import { driftRecoil } from '../../battle/ballistics.ts';
import { lossesToRout } from '../../battle/objectives.ts';
import { recoilVector } from '../../grid/drift.ts';
import { FEET_PER_SQUARE, inMetres, type Vector } from '../../grid/square.ts';
import { TERRAIN, type TerrainTraits } from '../../grid/terrain.ts';
import { upTo } from '../../numbers/range.ts';
import { WEAPON_IDS, WEAPONS } from '../../roster/weapons.ts';
import { idAsLabel } from '../../words/phrases.ts';
import { BLANK, type Table, table, yesOrNo } from '../table.ts';

const RECOILS = upTo(1, Math.max(...WEAPON_IDS.map((id) => driftRecoil(id, true))));

function squaresDrifted(toTarget: Vector, recoil: number): number {
  return Math.abs(recoilVector(toTarget, recoil).x);
}

function coverOf({ cover }: TerrainTraits): string {
  return cover ? `${cover.extent}, ${cover.soft ? 'soft' : 'hard'}` : BLANK;
}

export const BATTLEFIELD_TABLES: readonly Table[] = [
  table(
    'B2',
    'R',
    'Squares, metres and feet',
    [1, 2, 3, 5, 10, 20],
    ['Squares', (squares) => squares],
    ['Metres', inMetres],
    ['Feet', (squares) => `${(squares * FEET_PER_SQUARE).toFixed(1)} ft`],
  ),
  table(
    'B4',
    'A',
    'Terrain',
    Object.entries(TERRAIN),
    ['Terrain', ([name]) => idAsLabel(name)],
    ['Glyph', ([, { glyph }]) => `“${glyph}”`],
    ['Move cost', ([, { cost }]) => (cost === null ? 'no entry' : `×${cost}`)],
    ['Blocks sight', ([, { opaque }]) => yesOrNo(opaque)],
    ['Cover', ([, traits]) => coverOf(traits)],
    ['Stops drift', ([, { solid }]) => yesOrNo(solid)],
    ['Stops a lob', ([, { tall }]) => yesOrNo(tall)],
    ['A blast wrecks it', ([, { fragile }]) => yesOrNo(fragile)],
  ),
  table(
    'B15',
    'R',
    'Drift by Recoil, in squares',
    RECOILS,
    ['Recoil', (recoil) => recoil],
    ['Straight', (recoil) => squaresDrifted({ x: 1, y: 0 }, recoil)],
    ['Diagonal', (recoil) => squaresDrifted({ x: 1, y: 1 }, recoil)],
    [
      'Weapons',
      (recoil) =>
        WEAPON_IDS.filter((id) => driftRecoil(id) === recoil)
          .map((id) => WEAPONS[id].name)
          .join(', ') || BLANK,
    ],
  ),
  table(
    'B22',
    'A',
    'Losses that rout a side',
    [2, 3, 4, 5, 6, 8, 10, 12],
    ['Soldiers', (size) => size],
    ['Losses', lossesToRout],
  ),
];
