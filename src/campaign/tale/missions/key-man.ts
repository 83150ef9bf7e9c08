import { hasWon, type Mission } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { hasServedBank, standing } from '../record.ts';
import { CIVILIAN, SURETY } from '../troops.ts';

const DECK = deckOf(`
  11,##....,,.....###.......
  111##..........,.##..y....
  ,,,#...C....##......C.....
  .,.....C...####..q..C..=..
  .......,....##.........=..
  .####+###.......=...p.....
  .#a.#..2#..C....=......*..
  .#..+.22#..C..,......C....
  .#.-#.22#.....###.r..C...*
  .########..c..###.........
  ....,......c...#....=..t..
  ..##....###......s..=.....
  .####.333###..C.......z.,,
  ..##..33.###..C....##...,,
  .........##.......####.,,,
`);

export const KEY_MAN: Mission = {
  id: 'key-man',
  name: 'Key Man',
  client: 'The directors of the Water Bank',
  port: 'Titan High',
  place: 'Surety’s camp, on the shore of Kraken Mare',
  summary:
    'Get Pell back from the Bank’s own mercenaries, who have begun to ask how they will be paid.',
  briefing: (past) => [
    `Major Orde of Surety is owed two million dollars, and has taken Pell to Titan to ask what they are backed by. ${hasWon(past, 'bridging-loan') ? 'So far he only suspects.' : 'He has seen Calypso, and the camp is on alert.'} ${hasServedBank(past) ? 'The directors say that you have always been sound.' : 'The directors are prepared to forget Number Four.'}`,
    `Bring Pell from the hut to the landing ground. If he falls, you have lost. There is weight, but nothing to breathe outside, so any wound must be patched. The ground between the rocks is open. ${standing(past)}`,
  ],
  reports: {
    won: 'Pell has lost two fingers to the cold, and apologises. He told Orde everything on the first day. The Major has recalled all his men.',
    lost: 'Orde has Pell patched up and sent home with an invoice, having learned all that he wanted. Then he recalls all his men.',
    lapsed:
      'Pell is found at the Titan lift, alive, with an invoice pinned to his suit. Orde knows everything, and has recalled all his men.',
  },
  travel: 3,
  term: 8,
  pay: 6500,
  cargo: { name: 'Cold-weather stores', worth: 1200 },
  party: PARTY,
  orders: 'Bring Pell to the landing ground, or rout the camp.',
  ground: {
    setting: 'surface',
    gravity: true,
    air: false,
    zones: [{ x: 2, y: 6, width: 6, height: 3, air: true }],
    map: DECK.map,
    stencils: [stencil('HUT 3', 6, 7), stencil('PAD', 24, 9)],
    roundLimit: 13,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'rescue',
        label: 'Bring Pell out',
        place: 'Landing ground',
        area: DECK.area('*'),
        soldier: 'Corwin Pell',
      },
    ],
  },
  doors: DECK.doors('the dunes', 'the hut’s roof hatch', 'the dry channel'),
  allies: () => [DECK.post('a', 'Corwin Pell', CIVILIAN)],
  enemy: (past) => ({
    name: 'Surety',
    orders: 'Keep the banker off the landing ground.',
    soldiers: [
      DECK.post('p', 'Lieutenant Sayle', SURETY.officer),
      DECK.post('q', 'Yeo', SURETY.breacher),
      DECK.post('r', 'Blanchard', SURETY.recruit),
      DECK.post('s', 'Ruiz', SURETY.recruit),
      ...(hasWon(past, 'bridging-loan') ? [] : [DECK.post('t', 'Soames', SURETY.recruit)]),
    ],
  }),
  reserves: [DECK.post('y', 'Kell', SURETY.recruit), DECK.post('z', 'Adler', SURETY.rifleman)],
  next: () => ['the-run'],
};
