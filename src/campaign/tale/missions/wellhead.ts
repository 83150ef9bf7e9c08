import { SHIP_DUEL } from '../../../space/ship-duel/index.ts';
import { hasWon, type Mission } from '../../mission.ts';
import { FRIGATE, warship } from '../craft.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { hasSpoken, standing } from '../record.ts';
import { BAILIFFS, MILITIA, SURETY } from '../troops.ts';

const DECK = deckOf(`
  ##########################
  ####.22222#####...y..#####
  ###.a###+####..,..C....###
  ##...,..:...%.....C.q...##
  ####.C..:...+::::....=...#
  #1.#.C..:.=.###.:.###=.t.#
  #1.#....:.=.###r:.###....#
  #1,+,,:::...O...:...C.pu.#
  #1.#....:.c.#.C.:.....!..#
  #1.#.=..:.c.+...:.###....#
  ####.=..:...###.:.###.C..#
  ##,.....:...###.:..s..C.##
  ###..C..:::::::::...,..z##
  #####..,..#+###+##.....###
  ###########33333##########
  ##########################
`);

export const WELLHEAD: Mission = {
  id: 'wellhead',
  name: 'Wellhead',
  client: 'The seven ports, jointly',
  port: 'Tethys Ring',
  place: 'The pump hall at Baghdad Sulcus, Enceladus',
  summary: 'Stop Orde from carrying off the reactor that keeps every well at Saturn from freezing.',
  briefing: (past) => [
    `One reactor keeps all the wells open. Orde is unbolting its core, and means to rent it back. Saving it would be the largest salvage on record. ${hasSpoken(past) ? 'The cutters send their best shot.' : 'The cutters will not speak to you, so Pell sends a bailiff.'} ${hasWon(past, 'the-run') ? 'Orde left half his company at Tethys.' : 'Orde has his whole company.'}`,
    `Lock the core in its cradle from the hoist console. There is no weight to speak of, and the rails run between the pumps. The Major is there himself. ${standing(past)}`,
  ],
  reports: {
    won: 'The clamps close with the core a hand’s breadth out of its cradle. Surety asks for terms, and wants them in writing.',
    lost: 'Orde’s men get him and the core up the shaft to his last ship. She is heavy with it, and slow.',
    lapsed:
      'Orde lifts the core at his leisure, and the wells begin to freeze. His ship is heavy with it, and slow.',
  },
  travel: 4,
  term: 11,
  pay: 7000,
  cargo: { name: 'Surety’s pay chest', worth: 2000 },
  approach: {
    game: SHIP_DUEL,
    encounter: {
      id: 'ship-duel-wellhead',
      name: 'Over the plumes',
      summary:
        'Surety’s cruiser holds the orbit, and cannot afford much damage so far from a yard.',
      roundLimit: 20,
      terms: { range: 48, room: [15, 3], quarters: [4, 2] },
      sides: [
        { name: 'Your crew', orders: 'Take half of the cruiser’s hull.', craft: [FRIGATE] },
        {
          name: 'Surety',
          orders: 'Destroy the frigate before half your hull is gone.',
          craft: [warship('Indemnity', 'light-cruiser', 4)],
        },
      ],
    },
    briefing:
      'The Indemnity holds the orbit. Take half her hull and she will leave. While she stays, she can put a shot through the pump hall’s roof whenever Orde asks.',
    won: {
      text: 'The Indemnity breaks orbit. The pump hall keeps its air and its lamps.',
      air: true,
      light: true,
    },
    drawn: {
      text: 'As she draws off, the Indemnity cuts the hall’s power line. It is dark below.',
      light: false,
    },
    lost: {
      text: 'The Indemnity holes the roof as you land. The pump hall has no air.',
      air: false,
    },
  },
  party: PARTY,
  orders: 'Lock the core in its cradle, or rout Surety.',
  ground: {
    setting: 'ice',
    gravity: false,
    map: DECK.map,
    stencils: [stencil('INTAKE', 6, 6), stencil('PUMPS', 18, 8), stencil('CORE', 23, 9)],
    roundLimit: 13,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'console',
        label: 'Lock the core down',
        place: 'Hoist',
        area: DECK.area('!'),
        sides: [0],
        needed: 3,
        skill: 'computers',
        difficulty: 6,
      },
    ],
  },
  doors: DECK.doors('the brine outfall', 'the crew lift', 'a cutters’ bore'),
  allies: (past) => [
    hasSpoken(past)
      ? DECK.post('a', 'Ingrith', MILITIA.hunter)
      : DECK.post('a', 'Tull', BAILIFFS.carbine),
  ],
  enemy: (past) => ({
    name: 'Surety',
    orders: 'Keep them from the hoist until the core is out.',
    soldiers: [
      DECK.post('p', 'Major Orde', SURETY.major),
      DECK.post('q', 'Varley', SURETY.marksman),
      DECK.post('r', 'Nakai', SURETY.breacher),
      DECK.post('s', 'Brandvold', SURETY.recruit),
      DECK.post('u', 'Ferreira', SURETY.rifleman),
      ...(hasWon(past, 'the-run') ? [] : [DECK.post('t', 'Quill', SURETY.gunner)]),
    ],
  }),
  reserves: [DECK.post('y', 'Esk', SURETY.recruit), DECK.post('z', 'Lomax', SURETY.rifleman)],
  next: (past) => (hasWon(past, 'wellhead') ? [] : ['last-call']),
};
