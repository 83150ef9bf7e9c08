import type { Encounter, Entrant } from '../encounter.ts';
import { CREW_SKILLS } from './hulls.ts';

const LEVEL = 3;

export function pilot(name: string, hull: string): Entrant {
  const abilities = ['starcraft', 'technical', ...Object.values(CREW_SKILLS)];
  return { name, hull, levels: Object.fromEntries(abilities.map((each) => [each, LEVEL])) };
}

const ALONE = 'Shoot the other fighter down.';
const PAIRED = 'Shoot both enemy fighters down.';

export const ENCOUNTERS: readonly Encounter[] = [
  {
    id: 'dogfight',
    name: 'One on one',
    summary: 'A nimble duellist meets a fighter with three sets of guns.',
    roundLimit: 30,
    sides: [
      { name: 'Harbour Patrol', orders: ALONE, craft: [pilot('Ibarra', 'dunlin')] },
      { name: 'Claim Jumpers', orders: ALONE, craft: [pilot('Rask', 'halberd')] },
    ],
  },
  {
    id: 'dogfight-pairs',
    name: 'Two on two',
    summary: 'Gang up on one enemy, or get on the tail of whoever is hunting your wingman.',
    roundLimit: 30,
    sides: [
      {
        name: 'Harbour Patrol',
        orders: PAIRED,
        craft: [pilot('Ibarra', 'midge'), pilot('Tembo', 'auroch')],
      },
      {
        name: 'Claim Jumpers',
        orders: PAIRED,
        craft: [pilot('Rask', 'halberd'), pilot('Oyelaran', 'bittern')],
      },
    ],
  },
  {
    id: 'dogfight-strike',
    name: 'Strike on the relay',
    summary: 'A bomber and its escort must wreck a relay before its message is out.',
    roundLimit: 16,
    sides: [
      {
        name: 'Harbour Patrol',
        orders: 'Destroy the relay before it has sent its message.',
        craft: [pilot('Tembo', 'dray'), pilot('Ibarra', 'midge')],
      },
      {
        name: 'Claim Jumpers',
        orders:
          'Keep the relay whole and at rest until its message is out, or shoot down both raiders.',
        craft: [pilot('Rask', 'dunlin'), pilot('Relay', 'relay')],
      },
    ],
  },
];
