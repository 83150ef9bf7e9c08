import { hasWon, type Mission } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { standing } from '../record.ts';
import { BAILIFFS } from '../troops.ts';

const DECK = deckOf(`
  ########################
  #33.#....####...##...y.#
  #33.+..=..##..,..#..q..#
  #3..#..=......C..+.....#
  #.-.O.....C......#..p.u#
  ##+##..C..C..##..###.###
  #...:::::::::##::::#...#
  #.**..=...c..##..,.+.r.#
  #.**..=...c......C.#...#
  #...::::::::::::::.#.s.#
  ##+###..C...###....##.##
  #22..#..C..##1##.c.+..t#
  #222.+.....+11.#.c.#..z#
  #....#.,..##11.#...#...#
  ########################
`);

export const PICKET_LINE: Mission = {
  id: 'picket-line',
  name: 'Picket Line',
  client: 'Ruth Akande, of the Ice Cutters’ Union',
  port: 'Tethys Ring',
  place: 'Number Four well, Enceladus',
  summary: 'Work for the cutters, for less, and keep the Bank’s bailiffs out of their well.',
  briefing: (past) => [
    `The Bank has called in two hundred loans this month, and Akande wants to know what it needs the water for. A judge will stay the seizure of Number Four if the cutters still have it at noon. ${hasWon(past, 'troy-ounce') ? 'She pays badly, and Pell will not forget.' : 'Pell, who knows your work, has sent a machine gun.'}`,
    `Last for eight rounds, and do not let the bailiffs hold the valve floor for two. Enceladus has a hundredth of a gravity, so fight as if there were none, and use the rails. ${standing(past)}`,
  ],
  reports: {
    won: 'The stay arrives at four minutes past noon. Akande pays in small notes, and counts them twice.',
    lost: 'The bailiffs seal the well, and take its pump controllers away to Mimas. The judge stays the seizure an hour later.',
    lapsed:
      'Number Four is seized without a shot. Akande had told her people that you were coming.',
  },
  travel: 4,
  term: 10,
  pay: 3500,
  cargo: { name: 'Drill heads', worth: 800 },
  party: PARTY,
  orders: 'Last until noon and keep the bailiffs off the valve floor, or rout them.',
  ground: {
    setting: 'ice',
    gravity: false,
    map: DECK.map,
    stencils: [stencil('WELL 4', 2.5, 6), stencil('GALLERY', 11, 3), stencil('LIFT', 21, 8)],
    roundLimit: 8,
    winnerAtLimit: 0,
    objectives: [
      { kind: 'survive', label: 'Last until noon', side: 0, needed: 8 },
      {
        kind: 'hold',
        label: 'Seize the well',
        place: 'Valve floor',
        area: DECK.area('*'),
        sides: [1],
        needed: 2,
      },
    ],
  },
  doors: DECK.doors('the spoil tunnel', 'the drying room', 'the control room'),
  enemy: (past) => ({
    name: 'Bailiffs',
    orders: 'Hold the valve floor for two rounds before noon.',
    soldiers: [
      DECK.post('p', 'Sergeant Mabey', BAILIFFS.sergeant),
      DECK.post('q', 'Tull', BAILIFFS.carbine),
      DECK.post('r', 'Iwata', BAILIFFS.breacher),
      DECK.post('s', 'Renk', BAILIFFS.carbine),
      DECK.post('u', 'Naughton', BAILIFFS.pdw),
      DECK.post('t', 'Dacosta', hasWon(past, 'troy-ounce') ? BAILIFFS.pdw : BAILIFFS.gunner),
    ],
  }),
  reserves: [DECK.post('y', 'Pryce', BAILIFFS.pdw), DECK.post('z', 'Amsler', BAILIFFS.carbine)],
  next: () => ['distraint'],
};
