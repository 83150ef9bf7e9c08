import { hasWon, type Mission } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { standing } from '../record.ts';
import { BAILIFFS, SCAVENGERS } from '../troops.ts';

const DECK = deckOf(`
  ##########################
  #111####....####...y..####
  #11,+,,..C...##..C.....###
  #####.##...,.....C.q##..##
  ##.....###::::###...##.z.#
  #..C.,..##.c..####:......#
  #..C....:..c.....r:.=.p.*#
  ##.:::::::...##...:.=....#
  ###++#..###.####..:..C..*#
  #22.2#..,##..##..,:##...##
  #22.a#......C...s..###.t##
  ######..C...C..::::....###
  #########..###+####..,####
  ############33333#########
  ##########################
`);

export const DISTRAINT: Mission = {
  id: 'distraint',
  name: 'Distraint',
  client: 'Ruth Akande, of the Ice Cutters’ Union',
  port: 'Mimas Yard',
  place: 'The Bank’s pound, under Herschel crater',
  summary:
    'Carry the cutters’ pump controllers out of the mine where the Bank keeps what it seizes.',
  briefing: (past) => [
    `The Bank keeps seized goods in a worked-out mine, among them the controllers for six wells. The cutters can smuggle you in to the crates, but not out. ${hasWon(past, 'picket-line') ? 'Dov Lasker, who liked what he heard of Number Four, is coming to help.' : 'Dov Lasker was to help, until he heard about Number Four.'}`,
    `Each of you carries a set. Get two to the ore lift, which is the only place with a lamp. There is no weight, and in the dark a guard sees three squares, unless you fire. ${standing(past)}`,
  ],
  reports: {
    won: 'The wells are pumping within the week. On the way out you passed two hundred seized tanks, and every one had been drained.',
    lost: 'The controllers stay in the mine. The Bank decides that bailiffs are not enough, and retains a company called Surety.',
    lapsed:
      'The controllers are sold for scrap. The Bank spends the money on retaining a company called Surety.',
  },
  travel: 3,
  term: 9,
  pay: 4000,
  cargo: { name: 'Unclaimed goods', worth: 1500 },
  party: PARTY,
  orders: 'Get two of your people to the ore lift, or rout the guards.',
  ground: {
    setting: 'mine',
    gravity: false,
    light: false,
    zones: [{ x: 20, y: 4, width: 5, height: 6, light: true }],
    map: DECK.map,
    stencils: [stencil('LOT 114', 5, 6), stencil('LEVEL 2', 14.5, 6), stencil('LIFT', 22.5, 7)],
    roundLimit: 12,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'exit',
        label: 'Get the controllers out',
        place: 'Ore lift',
        area: DECK.area('*'),
        sides: [0],
        needed: 2,
      },
    ],
  },
  doors: DECK.doors('the old adit', 'the goods cage', 'the air shaft'),
  allies: (past) =>
    hasWon(past, 'picket-line') ? [DECK.post('a', 'Dov Lasker', SCAVENGERS.smg)] : [],
  enemy: () => ({
    name: 'Pound guards',
    orders: 'Let nobody reach the lift.',
    soldiers: [
      DECK.post('p', 'Keeper Stroud', BAILIFFS.sergeant),
      DECK.post('q', 'Hale', BAILIFFS.carbine),
      DECK.post('r', 'Mbeki', BAILIFFS.breacher),
      DECK.post('s', 'Orsini', BAILIFFS.pdw),
      DECK.post('t', 'Lund', SCAVENGERS.pistol),
    ],
  }),
  reserves: [DECK.post('y', 'Garrick', BAILIFFS.pdw), DECK.post('z', 'Seo', BAILIFFS.carbine)],
  next: () => ['tare'],
};
