import { hasWon, type Mission } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { standing } from '../record.ts';
import { MILITIA, SCAVENGERS } from '../troops.ts';

const DECK = deckOf(`
  ~~~########~~~~#######~~
  ~###22222.######..y..##~
  ##.####+###..:...C....##
  #.....:...C..:.q.C..=..#
  #..C..:......:......=.z#
  ###C..:..###.:.###....u#
  #1#...:..###*::###.p.C.#
  #1+,,:::::.=:::=.::::::#
  #1#...:..###::*###...C.#
  #1#.c.:..###.:.###.r...#
  #1#.c.:......:......=..#
  ###...:...C..:.s.C..=t.#
  ~##..,:...C..C...C....##
  ~~#######+##+##########~
  ~~~~~~~#33333#~~~~~~~~~~
  ~~~~~~~#######~~~~~~~~~~
`);

export const COLD_IRON: Mission = {
  id: 'cold-iron',
  name: 'Cold Iron',
  client: 'Corwin Pell, of the Water Bank',
  port: 'Mimas Yard',
  place: 'The smelter at Janus',
  summary: 'Clear the strikers out of a smelter, so that the Bank can take its coolant.',
  briefing: (past) => [
    `The Bank wants the coolant out of the Janus smelter, which will ruin furnaces worth forty times as much. You point this out. Pell says that he has done the same sum. The shift has locked itself in${hasWon(past, 'hard-water') ? ', and Dov Lasker is with them.' : ' with Dov Lasker, and with guns from Telesto.'}`,
    `Hold the crossing between the four furnaces for three rounds. There is no weight, and the floor is wide: keep to the rails. It counts only while none of them is on it. ${standing(past)}`,
  ],
  reports: {
    won: 'The furnaces crack as they cool. The Bank’s tanker takes every litre, and then sends a man back for the drinking fountain.',
    lost: 'The shift holds. A week later a company called Surety clears the smelter in eleven minutes, and the Bank puts it on retainer.',
    lapsed:
      'The Bank gives the job to a company called Surety, and likes the result enough to put it on retainer.',
  },
  travel: 3,
  term: 9,
  pay: 5000,
  cargo: { name: 'Nickel billets', worth: 1200 },
  party: PARTY,
  orders: 'Hold the crossing for three rounds, or rout the strikers.',
  ground: {
    setting: 'foundry',
    gravity: false,
    map: DECK.map,
    stencils: [stencil('CHARGE', 9, 10), stencil('POUR', 17, 10), stencil('HOT', 10.5, 4)],
    roundLimit: 12,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'hold',
        label: 'Hold the crossing',
        place: 'Crossing',
        area: DECK.area('*'),
        sides: [0],
        needed: 3,
      },
    ],
  },
  doors: DECK.doors('the ore chute', 'the shift lock', 'the slag port'),
  enemy: (past) => ({
    name: 'Strikers',
    orders: 'Keep the bailiffs off the crossing.',
    soldiers: [
      DECK.post('p', 'Dov Lasker', MILITIA.steward),
      DECK.post('q', 'Ruzha', MILITIA.carbine),
      DECK.post('r', 'Big Emeka', SCAVENGERS.shotgun),
      DECK.post('s', 'Calloway', SCAVENGERS.smg),
      DECK.post('u', 'Wiktor', MILITIA.carbine),
      ...(hasWon(past, 'hard-water') ? [] : [DECK.post('t', 'Sunil', MILITIA.blaster)]),
    ],
  }),
  reserves: [DECK.post('y', 'Dagny', SCAVENGERS.smg), DECK.post('z', 'Teo', MILITIA.carbine)],
  next: () => ['tare'],
};
