import { DOGFIGHT } from '../../../space/dogfight/index.ts';
import { hasWon, type Mission } from '../../mission.ts';
import { fighter, PORT_FIGHTER, STARBOARD_FIGHTER } from '../craft.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { hasServedBank, standing } from '../record.ts';
import { MILITIA } from '../troops.ts';

const DECK = deckOf(`
  ~~~~~~~~~~~~#######~~~~~~~
  ~~######~~~~#33333#~#####~
  ~##....######+###+###..y##
  ##1#.C...:....:C..C.+.q..#
  #11+,C...:.##.:.....#..=.#
  #11#.....:.##.:..=..#..=u#
  ####.###+####+###=r.O..p.#
  #...:::::::C:::::::.#...!#
  #.c.####+####+###...+.C..#
  #.c......:.##.:..=s.#.C.t#
  ##...=...:.##.:..=..#....#
  ~##..=...:....:...c.+..z##
  ~~#####+################~~
  ~~~~#22222#~~~~~~~~~~~~~~~
  ~~~~#######~~~~~~~~~~~~~~~
`);

export const BRIDGING_LOAN: Mission = {
  id: 'bridging-loan',
  name: 'Bridging Loan',
  client: 'Corwin Pell, of the Water Bank',
  port: 'Rhea Transfer',
  place: 'The tanker Long Drink, out of Enceladus',
  summary:
    'Keep the secret and save everyone’s savings, by stealing the cutters’ whole year of water.',
  briefing: (past) => [
    `Pell denies nothing. If the audit finds three full tanks, ninety thousand people keep their savings, and Teague stays where she is. The cutters’ whole year is in one convoy. ${hasServedBank(past) ? 'Lasker commands it.' : 'Lasker commands it, and thinks you are his friends.'} ${hasWon(past, 'tare') ? 'He has few good guns.' : 'Since Calypso he has armed it well.'}`,
    `Take the lead tanker’s helm, and the rest will follow. She has weight only while her drive burns. The shaft is the short way forward, and has almost no cover. ${standing(past)}`,
  ],
  reports: {
    won: 'The convoy turns for Calypso. Akande sends one message, which lists the families who had shares in it.',
    lost: 'Lasker keeps his ship, and Surety takes the rest of the convoy. Major Orde escorts it to Calypso, where he sees what it is pumped into.',
    lapsed:
      'You do nothing, and say nothing. Surety takes the convoy, and Major Orde sees what it is pumped into.',
  },
  travel: 5,
  term: 12,
  pay: 6500,
  cargo: { name: 'Spare injectors', worth: 1500 },
  approach: {
    game: DOGFIGHT,
    encounter: {
      id: 'dogfight-bridging-loan',
      name: 'The convoy’s escort',
      summary: 'Two cutters in old fighters stand between you and the tankers.',
      roundLimit: 20,
      sides: [
        {
          name: 'Your crew',
          orders: 'Shoot both escorts down.',
          craft: [PORT_FIGHTER, STARBOARD_FIGHTER],
        },
        {
          name: 'Ice cutters',
          orders: 'Shoot both fighters down.',
          craft: [fighter('Pick', 'auroch'), fighter('Shovel', 'halberd')],
        },
      ],
    },
    briefing:
      'There are two escorts, so you need both fighters, and someone to fly the second. Be quick, and you will board before Lasker can cut his drive.',
    won: {
      text: 'You are aboard with the drive still burning, so there is weight.',
      gravity: true,
    },
    drawn: { text: 'Lasker has had time to cut the drive. There is no weight.', gravity: false },
    lost: {
      text: 'Lasker has cut the drive, suited his people and opened the locks. There is no weight and no air.',
      gravity: false,
      air: false,
    },
  },
  party: PARTY,
  orders: 'Take over the helm, or rout the tanker’s crew.',
  ground: {
    setting: 'engine',
    sky: 'enceladus',
    gravity: true,
    map: DECK.map,
    stencils: [
      stencil('SHAFT', 5.5, 7),
      stencil('FEED 1', 11.5, 3),
      stencil('FEED 2', 11.5, 11),
      stencil('HELM', 22.5, 7),
    ],
    roundLimit: 12,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'console',
        label: 'Take the helm',
        place: 'Helm',
        area: DECK.area('!'),
        sides: [0],
        needed: 2,
        skill: 'computers',
        difficulty: 6,
      },
    ],
  },
  doors: DECK.doors('the nozzle hatch', 'the pump lock', 'the pilot’s lock'),
  enemy: (past) => ({
    name: 'Ice cutters',
    orders: 'Keep the helm.',
    soldiers: [
      DECK.post('p', 'Dov Lasker', MILITIA.steward),
      DECK.post('q', 'Ingrith', MILITIA.carbine),
      DECK.post('r', 'Kwame', MILITIA.shotgun),
      DECK.post('s', 'Salome', MILITIA.carbine),
      DECK.post('u', 'Anneke', MILITIA.carbine),
      DECK.post('t', 'Bohdan', hasWon(past, 'tare') ? MILITIA.carbine : MILITIA.blaster),
    ],
  }),
  reserves: [DECK.post('y', 'Mirel', MILITIA.carbine), DECK.post('z', 'Yossi', MILITIA.shotgun)],
  next: () => ['key-man'],
};
