import type { Mission } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { standing } from '../record.ts';
import { SCAVENGERS } from '../troops.ts';

const DECK = deckOf(`
  ~~~~~~#######~~~~~~~~~~~
  ~~~~~~#222..#~~~~~~~~~~~
  ~######22...########~~~~
  ##...###+#####...y.##~~~
  #1.#....:...c..C....###~
  #1,+,.C.:......Cr.#...##
  #1.#..C.::cc:::::.+.*.-#
  #1.#:::::.c...=...#..p-#
  #1,+,.c.:.....=q..O.*.-#
  #..#..c.:..C......#..z##
  ##...,..:..C...cs...###~
  ~######%%%%%+####+###~~~
  ~~~~~~#-c..333.33..#~~~~
  ~~~~~~##############~~~~
`);

export const REPOSSESSION: Mission = {
  id: 'repossession',
  name: 'Repossession',
  client: 'Corwin Pell, of the Water Bank',
  port: 'Tethys Ring',
  place: 'The tug Marigold, off Helene',
  summary: 'Take back a tug from an owner who is four payments behind.',
  briefing: (past) => [
    'Dov Lasker has missed four payments on the Marigold. The Bank used to wait for twelve. Pell, who also holds your own note, says that the policy has changed and that he was not told why. Lasker is aboard with three cousins and the contents of the arms locker.',
    `Hold the flight deck for two rounds, and the tug is the Bank’s. There is no weight aboard: a burst will push you across the hold unless something is at your back. ${standing(past)}`,
  ],
  reports: {
    won: 'Lasker signs, and is put off at Dione with one bag. The Bank’s people pump the tug’s tanks dry before they so much as look at her engine.',
    lost: 'Lasker keeps the Marigold for another week, until the Bank sends someone else. Pell asks only how much water was in her tanks.',
    lapsed: 'Another crew takes the Marigold, and the fee. Pell makes a note.',
  },
  travel: 3,
  term: 9,
  pay: 2500,
  cargo: { name: 'Tow cable', worth: 400 },
  party: PARTY,
  orders: 'Hold the flight deck for two rounds, or rout Lasker’s people.',
  ground: {
    setting: 'cargo',
    gravity: false,
    map: DECK.map,
    stencils: [stencil('HOLD', 13, 7), stencil('MARIGOLD', 10.5, 5)],
    roundLimit: 12,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'hold',
        label: 'Take the flight deck',
        place: 'Flight deck',
        area: DECK.area('*'),
        sides: [0],
        needed: 2,
      },
    ],
  },
  doors: DECK.doors('the engine crawlway', 'the cargo lock', 'the stores hatch'),
  enemy: () => ({
    name: 'Lasker’s people',
    orders: 'Keep the bailiffs off the flight deck.',
    soldiers: [
      DECK.post('p', 'Dov Lasker', SCAVENGERS.boss),
      DECK.post('q', 'Mirel', SCAVENGERS.smg),
      DECK.post('r', 'Yossi', SCAVENGERS.shotgun),
      DECK.post('s', 'Tova', SCAVENGERS.revolver),
    ],
  }),
  reserves: [DECK.post('y', 'Anshel', SCAVENGERS.pistol), DECK.post('z', 'Pim', SCAVENGERS.pistol)],
  next: () => ['troy-ounce'],
};
