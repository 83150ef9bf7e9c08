import { hasWon, type Mission } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { hasServedBank, standing } from '../record.ts';
import { BAILIFFS, MILITIA, SURETY } from '../troops.ts';

const DECK = deckOf(`
  ~~~~~~~~~#########~~~~~~
  ~~~#######.33333.###~~~~
  ~###..c..##+###+##y###~~
  ##1%.....%..C...C%...##~
  #11%..=..+.......+..q.##
  #11+,.=..#.......#.=...#
  ####.....#.#..r#...=.*u#
  #a.%..C..+..c......-p..#
  #..+.....#..c..#...=..*#
  ####..c..#.#.....#.=.t.#
  #22+..c..+..c.cs.+....##
  #22%.....%.......%.z.##~
  ##2%..-..###%+%#######~~
  ~#####...+..=....c#~~~~~
  ~~~~~##############~~~~~
`);

export const OPEN_BOOKS: Mission = {
  id: 'open-books',
  name: 'Open Books',
  client: 'Ruth Akande, of the Ice Cutters’ Union',
  port: 'Dione Roads',
  place: 'The Depositors’ Hall, above Titan',
  summary: 'Take the platform at the Bank’s annual meeting, and read out what the Reserve weighs.',
  briefing: (past) => [
    `The Bank’s annual meeting goes out live to every port, and by law cannot be cut off. ${hasWon(past, 'visiting-hours') ? 'Teague will speak over your suit radios.' : 'You will read from Teague’s notebook, and the Bank expects it.'} Major Orde of Surety supplies the stewards. He is paid in dollars, and has not been told. ${hasServedBank(past) ? 'After Telesto, no cutter will go in beside you.' : 'Lasker has asked to come.'}`,
    `Hold the platform for two rounds. There is weight and good light, and the furniture is real wood, which stops little. ${standing(past)}`,
  ],
  reports: {
    won: 'It takes ten seconds to read. By evening a dollar buys a cupful, and the evictions have stopped. Major Orde listens to the recording twice, and recalls all his men.',
    lost: 'You are thrown out, but ninety thousand people have watched a gunfight over a set of figures, and want to know what they were. The dollar lasts three more days. Major Orde recalls all his men.',
    lapsed:
      'Akande reads the figures herself from the floor, and loses four teeth. The dollar lasts a week. Major Orde recalls all his men.',
  },
  travel: 6,
  term: 12,
  pay: 5000,
  cargo: { name: 'The directors’ cellar', worth: 1800 },
  party: PARTY,
  orders: 'Hold the platform for two rounds, or rout the stewards.',
  ground: {
    setting: 'salon',
    sky: 'titan',
    gravity: true,
    map: DECK.map,
    stencils: [stencil('FOYER', 6.5, 6), stencil('MEMBERS', 14, 5), stencil('CLOAKS', 14.5, 13)],
    roundLimit: 13,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'hold',
        label: 'Read the figures',
        place: 'Platform',
        area: DECK.area('*'),
        sides: [0],
        needed: 2,
      },
    ],
  },
  doors: DECK.doors('the public entrance', 'the caterers’ lift', 'the directors’ stair'),
  allies: (past) => (hasServedBank(past) ? [] : [DECK.post('a', 'Dov Lasker', MILITIA.carbine)]),
  enemy: (past) => ({
    name: 'Stewards',
    orders: 'Keep order on the platform.',
    soldiers: [
      DECK.post('p', 'Captain Ferrant', SURETY.officer),
      DECK.post('q', 'Yeo', SURETY.rifleman),
      DECK.post('r', 'Blanchard', SURETY.recruit),
      DECK.post('s', 'Imre', BAILIFFS.carbine),
      DECK.post('u', 'Corbin', SURETY.recruit),
      ...(hasWon(past, 'visiting-hours') ? [] : [DECK.post('t', 'Soames', SURETY.recruit)]),
    ],
  }),
  reserves: [DECK.post('y', 'Whitlock', BAILIFFS.pdw), DECK.post('z', 'Adler', SURETY.recruit)],
  next: () => ['the-run'],
};
