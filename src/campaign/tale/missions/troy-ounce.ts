import { DOGFIGHT } from '../../../space/dogfight/index.ts';
import { hasWon, type Mission } from '../../mission.ts';
import { fighter, PORT_FIGHTER } from '../craft.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { standing } from '../record.ts';
import { SCAVENGERS } from '../troops.ts';

const DECK = deckOf(`
  ~~~~~~~~~~~~######~~~~~~
  ~#####~~~~~~#33333#####~
  ~#111########+###+#..y#~
  ~#11,+,..,....c...%...##
  ~#...#..C..,..c...+.=..#
  ###+##..C.....#r..#.=p.#
  #,....,....-..#...O....#
  #..c..####+####.C.#...!#
  #..c..+..,....+.Cq+..C.#
  #,....#.=..c..#...#....#
  ##+####.=..c.,%...%%+%##
  ~#,...+.......+..s..t.z#
  ~#,,..###+#########,.,##
  ~######22222.#~~~~#####~
  ~~~~~~########~~~~~~~~~~
`);

export const TROY_OUNCE: Mission = {
  id: 'troy-ounce',
  name: 'Troy Ounce',
  client: 'Corwin Pell, of the Water Bank',
  port: 'Dione Roads',
  place: 'A wrecked survey boat, trailing Tethys',
  summary: 'Get the log out of a government wreck before the wreckers strip it.',
  briefing: (past) => [
    `The Troy Ounce, of Weights and Measures, was holed on her way home from the Reserve. Her assayer, Noor Teague, is missing with the lifeboat. Pell wants the log, unread. ${hasWon(past, 'repossession') ? 'Wreckers are aboard, and got there oddly soon.' : 'Wreckers are aboard, and since the Marigold they have hired another gun.'}`,
    `Copy the log at the console in the assay room. She is tumbling end over end, which gives weight. Without her lamps you see three squares, and whoever fires is seen by all. ${standing(past)}`,
  ],
  reports: {
    won: 'The log’s last entry says that a tug nudged Tank 9 by accident, and that Teague asked to see the film twice. The wreckers’ contract is dated two days before the wreck.',
    lost: 'The wreckers burn the log and leave the copper, which is not how wreckers behave. Pell seems less sorry than you expected.',
    lapsed:
      'The wreck is pushed into Saturn with her log aboard. Nobody admits to paying for the push.',
  },
  travel: 4,
  term: 10,
  pay: 3000,
  cargo: { name: 'Reference masses', worth: 700 },
  approach: {
    game: DOGFIGHT,
    encounter: {
      id: 'dogfight-troy-ounce',
      name: 'The wreckers’ lookout',
      summary: 'One fighter guards the wreck, and the cable that lights her.',
      roundLimit: 20,
      sides: [
        { name: 'Your crew', orders: 'Shoot the lookout down.', craft: [PORT_FIGHTER] },
        {
          name: 'Wreckers',
          orders: 'Shoot the fighter down.',
          craft: [fighter('Magpie', 'halberd')],
        },
      ],
    },
    briefing:
      'The wreckers have a fighter out. Beat it before it can warn them, and they will still have their work lamps on when you board.',
    won: {
      text: 'No warning got through. The wreckers’ lamps are burning in every compartment.',
      light: true,
    },
    drawn: {
      text: 'The lookout gets a word out, and the wreckers douse their lamps.',
      light: false,
    },
    lost: {
      text: 'With time to prepare, the wreckers douse their lamps and let out the last of her air.',
      light: false,
      air: false,
    },
  },
  party: PARTY,
  orders: 'Copy the log in the assay room, or rout the wreckers.',
  ground: {
    setting: 'derelict',
    gravity: true,
    light: false,
    map: DECK.map,
    stencils: [stencil('ASSAY', 20.5, 6), stencil('BERTHS', 10, 4), stencil('GALLEY', 10, 11)],
    roundLimit: 12,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'console',
        label: 'Copy the log',
        place: 'Log',
        area: DECK.area('!'),
        sides: [0],
        needed: 2,
        skill: 'computers',
        difficulty: 6,
      },
    ],
  },
  doors: DECK.doors('the stern lock', 'the galley hatch', 'the empty lifeboat bay'),
  enemy: (past) => ({
    name: 'Wreckers',
    orders: 'Keep everyone away from the log.',
    soldiers: [
      DECK.post('p', 'Gannet', SCAVENGERS.boss),
      DECK.post('q', 'Sully', SCAVENGERS.shotgun),
      DECK.post('r', 'Breck', SCAVENGERS.smg),
      DECK.post('s', 'Nix', SCAVENGERS.pistol),
      ...(hasWon(past, 'repossession') ? [] : [DECK.post('t', 'Corliss', SCAVENGERS.pistol)]),
    ],
  }),
  reserves: [
    DECK.post('y', 'Ferris', SCAVENGERS.revolver),
    DECK.post('z', 'Moll', SCAVENGERS.shotgun),
  ],
  next: () => ['hard-water', 'picket-line'],
};
