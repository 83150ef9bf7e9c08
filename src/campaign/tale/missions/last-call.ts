import type { Mission } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { hasSpoken, standing } from '../record.ts';
import { SURETY } from '../troops.ts';

const DECK = deckOf(`
  ~~~~~~~~~~~#######~~~~~~
  ~~#######~~#33333#~~~~~~
  ~##..?..####+###+###~~~~
  ##..C...+..:..C..Cy###~~
  #1#.C...#..:.....q...##~
  #1#...=.####.C....=...#~
  #1+,,:=:+..:..##..=.*.##
  #1#.....#.C:..##r....p.#
  #1#.c...O.C:..##..C..*.#
  ###.c...####......C.u.##
  ~##..,..+..:.=.s......#~
  ~~###+###..:.=...c.z###~
  ~~#22222############~~~~
  ~~#######~~~~~~~~~~~~~~~
`);

export const LAST_CALL: Mission = {
  id: 'last-call',
  name: 'Last Call',
  client: 'Whoever is left',
  port: 'Enceladus Field',
  place: 'The transport Final Demand, bound for Iapetus',
  summary: 'Catch Orde’s ship with the last of your water, and cut the core loose.',
  briefing: (past) => [
    `You have water enough to catch Orde, and none to come home on unless you take his. ${hasSpoken(past) ? 'The cutters drained their own kitchens to give you that much.' : 'Pell signed it out of the audit tanks, under his own name.'} Nobody else is in reach, and there will be no other try.`,
    `Hold the core’s cradle for two rounds, to pull its pins. The ship is under thrust until round 4, and then there is no weight. A panel in the aft hold puts out her lights. ${standing(past)}`,
  ],
  reports: {
    won: 'The core drifts clear, turning slowly. Orde looks at his gauges, does the sum, and surrenders.',
    lost: 'Orde puts you back aboard your own ship with enough water to reach Rhea. He bills you for it.',
    lapsed: 'The Final Demand passes out of reach. You can see her radiators for another week.',
  },
  travel: 7,
  term: 11,
  pay: 4000,
  cargo: { name: 'Orde’s reaction mass', worth: 2000 },
  party: PARTY,
  orders: 'Hold the cradle for two rounds, or rout Surety.',
  ground: {
    setting: 'cargo',
    sky: 'enceladus',
    gravity: true,
    switches: [
      { label: 'The drive cuts off', gravity: false, round: 4 },
      {
        label: 'Put out the lights',
        light: false,
        console: { at: DECK.at('?'), sides: [0], skill: 'computers', difficulty: 4 },
      },
    ],
    map: DECK.map,
    stencils: [
      stencil('AFT HOLD', 5.5, 7),
      stencil('RADIATION', 14.5, 9),
      stencil('CORE', 20.5, 9),
    ],
    roundLimit: 12,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'hold',
        label: 'Cut the core loose',
        place: 'Cradle',
        area: DECK.area('*'),
        sides: [0],
        needed: 2,
      },
    ],
  },
  doors: DECK.doors('the radiator root', 'the boat lock', 'the loading hatch'),
  enemy: () => ({
    name: 'Surety',
    orders: 'Keep them off the cradle.',
    soldiers: [
      DECK.post('p', 'Major Orde', SURETY.major),
      DECK.post('q', 'Stannard', SURETY.rifleman),
      DECK.post('r', 'Ekwueme', SURETY.recruit),
      DECK.post('s', 'Joubert', SURETY.recruit),
      DECK.post('u', 'Mallory', SURETY.rifleman),
    ],
  }),
  reserves: [DECK.post('y', 'Carrow', SURETY.recruit), DECK.post('z', 'Zoller', SURETY.breacher)],
  next: () => [],
};
