import { hasWon, type Mission } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { standing } from '../record.ts';
import { MILITIA, SCAVENGERS } from '../troops.ts';

const DECK = deckOf(`
  ~~~~~~~~~~#########~~~~~~
  ~~~~#######33333..###~~~~
  ~~###..cc.##+####+#y###~~
  ~##.....c.%.....%.....##~
  ##..cc....+..c..+..=q..#~
  #1#.cc..=.%..c..%......##
  #1#.....=.#..r..####.C..#
  #1+,,c....O.===.O..+..p!#
  #1#..c..=.#.....#.t#.Cu.#
  #1#.....=.%..c..####...##
  ##..cc....+..c..+..s=..#~
  ~##.cc....%.....%..z..##~
  ~~####+####.-.c.#.cc###~~
  ~~~#22222.###########~~~~
  ~~~########~~~~~~~~~~~~~~
`);

export const HARD_WATER: Mission = {
  id: 'hard-water',
  name: 'Hard Water',
  client: 'Corwin Pell, of the Water Bank',
  port: 'Tethys Ring',
  place: 'The farm at Telesto',
  summary: 'Work for the Bank, at the Bank’s rates, and drain a farm that is one payment late.',
  briefing: (past) => [
    `The Bank has called in two hundred loans this month. The growers at Telesto were nine days late, and their security is the water that their beans stand in. ${hasWon(past, 'troy-ounce') ? 'Pell does not ask whether you read the log.' : 'They have heard about the Troy Ounce, and think that you can be beaten.'} The cutters’ union will remember who did this.`,
    `Open the main drain in the pump room. The farm spins, so there is weight. Its partitions and bean rows will hide you, but do not stop much. ${standing(past)}`,
  ],
  reports: {
    won: 'Four hundred tonnes go into a Bank tanker, which leaves for Calypso at once. The growers ask if they may keep the beans.',
    lost: 'The growers weld the drain shut, and send their spare guns to the strikers at Janus.',
    lapsed:
      'Telesto keeps its water, and the news reaches Janus. Pell has stopped saying good morning.',
  },
  travel: 4,
  term: 9,
  pay: 4500,
  cargo: { name: 'Seed stock', worth: 900 },
  party: PARTY,
  orders: 'Open the main drain, or rout the growers.',
  ground: {
    setting: 'greenhouse',
    gravity: true,
    map: DECK.map,
    stencils: [stencil('BEANS', 6.5, 6), stencil('CARP', 13, 8), stencil('PUMPS', 20.5, 5)],
    roundLimit: 12,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'console',
        label: 'Open the main drain',
        place: 'Main drain',
        area: DECK.area('!'),
        sides: [0],
        needed: 2,
        skill: 'computers',
        difficulty: 6,
      },
    ],
  },
  doors: DECK.doors('the compost lock', 'the packing shed', 'the lamp gallery'),
  enemy: (past) => ({
    name: 'Growers',
    orders: 'Keep the bailiffs from the drain.',
    soldiers: [
      DECK.post('p', 'Hanne Brook', MILITIA.steward),
      DECK.post('q', 'Osei', SCAVENGERS.smg),
      DECK.post('r', 'Linnea', SCAVENGERS.shotgun),
      DECK.post('s', 'Matteo', SCAVENGERS.smg),
      DECK.post('u', 'Rosalind', MILITIA.carbine),
      ...(hasWon(past, 'troy-ounce') ? [] : [DECK.post('t', 'Old Wen', SCAVENGERS.revolver)]),
    ],
  }),
  reserves: [DECK.post('y', 'Juno', SCAVENGERS.smg), DECK.post('z', 'Piet', SCAVENGERS.shotgun)],
  next: () => ['cold-iron'],
};
