import { upTo } from '../../numbers/range.ts';
import {
  APPROACH_IDS,
  APPROACHES,
  approachRoll,
  SYSTEM_IDS,
  systemHit,
} from '../../rulesets/2d6/rules/dogfight-flying.ts';
import { DESIGNS } from '../../space/dogfight/designs.ts';
import { diceName, guidanceOf } from '../../space/dogfight/sheet.ts';
import {
  AFTERBURNER,
  SPEED_BANDS,
  STANCES,
  STUNTS,
  SYSTEMS,
  THROTTLES,
} from '../../space/dogfight/tables.ts';
import { idAsLabel } from '../../words/phrases.ts';
import { outcomeOn } from '../specimens.ts';
import { BLANK, modifier, span, type Table, table } from '../table.ts';

const FACES = upTo(1, 6);

const SPEED_ROWS = [
  ...SPEED_BANDS.map(({ upTo: most, amount }, place) => ({
    name: Number.isFinite(most) ? `up to ${most}` : `over ${SPEED_BANDS[place - 1]?.upTo}`,
    amount,
  })),
  { name: 'Afterburners', amount: AFTERBURNER.modifier },
];

const MISSILES = [
  ...new Map(DESIGNS.flatMap(({ racks }) => racks).map((rack) => [rack.name, rack])).values(),
];

export const DOGFIGHT_TABLES: readonly Table[] = [
  table(
    'U22',
    'P',
    'The opening approach',
    APPROACH_IDS,
    ['Approach', (id) => idAsLabel(APPROACHES[id].name)],
    ['Defender', (id) => modifier(APPROACHES[id].resist)],
    ['d6 (added)', (id) => span(FACES, (face) => outcomeOn(approachRoll, null, face) === id)],
  ),
  table(
    'U22',
    'P',
    'Difference in speed',
    SPEED_ROWS,
    ['Metres a second', ({ name }) => name],
    ['SN', ({ amount }) => modifier(amount)],
  ),
  table(
    'U22',
    'P',
    'Stance',
    Object.values(STANCES),
    ['Stance', ({ name }) => name],
    ['Gunnery', ({ gunnery }) => (gunnery === null ? 'cannot attack' : modifier(gunnery))],
    ['Resisting', ({ resist }) => modifier(resist)],
  ),
  table(
    'U22',
    'A',
    'A fighter’s own speed',
    Object.values(THROTTLES),
    ['Speed', ({ name }) => name],
    ['Piloting', ({ piloting }) => modifier(piloting)],
    ['Gunnery', ({ gunnery }) => modifier(gunnery)],
    ['Initiative', ({ initiative }) => modifier(initiative)],
    ['Guided missiles at him', ({ missiles }) => modifier(missiles)],
    ['The same, on afterburners', () => modifier(AFTERBURNER.missiles)],
  ),
  table(
    'U27',
    'A',
    'Fighters’ missiles',
    MISSILES,
    ['Missile', ({ name }) => name],
    ['Guidance', guidanceOf],
    ['Damage', diceName],
  ),
  table(
    'U29',
    'A',
    'Stunts',
    Object.values(STUNTS),
    ['Stunt', ({ name }) => name],
    ['If it works', ({ success }) => success],
    ['If it fails', ({ failure }) => failure],
  ),
  table(
    'U30',
    'A',
    'Fighters',
    DESIGNS,
    ['Craft', ({ name, role }) => `${name}, ${role}`],
    ['Hull', ({ hull }) => hull],
    ['SN modifier', ({ handling }) => modifier(handling)],
    ['Speeds, m/s', ({ speeds }) => [...new Set(Object.values(speeds))].join(', ')],
    ['Fuel', ({ fuel }) => fuel],
    ['Decoys', ({ decoys }) => decoys],
  ),
  table(
    'U30',
    'A',
    'Fighters’ weapons',
    DESIGNS,
    ['Craft', ({ name }) => name],
    [
      'Guns (bursts)',
      ({ guns }) =>
        guns.map((gun) => `${diceName(gun)}${gun.bursts ? ` (${gun.bursts})` : ''}`).join(', ') ||
        BLANK,
    ],
    [
      'Missiles',
      ({ racks }) => racks.map(({ name, count }) => `${name} × ${count}`).join(', ') || BLANK,
    ],
    ['Turret', ({ turret }) => (turret ? diceName(turret) : BLANK)],
  ),
  table(
    'U30',
    'A',
    'Critical hits on a fighter',
    SYSTEM_IDS,
    ['d6', (id) => span(FACES, (face) => outcomeOn(systemHit, null, face) === id)],
    ['System', (id) => SYSTEMS[id].name],
    ['Until it is mended', (id) => SYSTEMS[id].loss],
  ),
];
