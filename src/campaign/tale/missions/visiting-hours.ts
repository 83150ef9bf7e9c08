import { DOGFIGHT } from '../../../space/dogfight/index.ts';
import { hasWon, type Mission } from '../../mission.ts';
import { fighter, STARBOARD_FIGHTER } from '../craft.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { standing } from '../record.ts';
import { BAILIFFS, CIVILIAN, SURETY } from '../troops.ts';

const DECK = deckOf(`
  ~~######~~~~~~~~~~~~~~~~~
  ~##1111###############~~~
  ##..1,,+..c.%..c.%..y###~
  #.######....%....%.....#~
  #.%..c.###+####+###.q=.##
  #.+....+......C...+..=..#
  #a%....#..=-..r...#....*#
  ####+###..=.....C.O..p..#
  #222...+....##....#...u*#
  #22..c.#.C..##..s.+..C..#
  #....c.###+####+###..Ct##
  ##.....+....%......-...#~
  ~#######.=..+..c.....z##~
  ~~~~~~~###+###+########~~
  ~~~~~~~~#33333.#~~~~~~~~~
  ~~~~~~~~########~~~~~~~~~
`);

export const VISITING_HOURS: Mission = {
  id: 'visiting-hours',
  name: 'Visiting Hours',
  client: 'Ruth Akande, of the Ice Cutters’ Union',
  port: 'Rhea Transfer',
  place: 'The Bank’s clinic, above Rhea',
  summary:
    'Free Teague to tell the truth, which will end the evictions and wipe out everyone’s savings.',
  briefing: (past) => [
    `The Bank has had Teague certified. If she speaks, the evictions stop, and every dollar at Saturn is worth what is in the tanks. Akande has her own pension in dollars, and says to fetch her. ${hasWon(past, 'tare') ? 'The guards are mostly the Bank’s.' : 'Since Calypso, Surety has sent another man.'}`,
    `Bring Teague from the west ward to the ambulance lock, which has the only boat that she can ride in. She is unarmed, and if she falls you have lost: clear the way before you move her. ${standing(past)}`,
  ],
  reports: {
    won: 'Teague sleeps for two days, and then asks for graph paper. She had the figures by heart.',
    lost: 'The guards drag Teague back to a surgeon, and she lives. An orderly sells Akande her notebook, which will have to speak for her.',
    lapsed:
      'Teague is moved to somewhere with no address. She leaves a notebook in the laundry, and Akande means to use it.',
  },
  travel: 4,
  term: 11,
  pay: 4500,
  cargo: { name: 'Surgical stores', worth: 1400 },
  approach: {
    game: DOGFIGHT,
    encounter: {
      id: 'dogfight-visiting-hours',
      name: 'The clinic’s patrol',
      summary: 'A heavy fighter circles the clinic, with a turret for whoever gets behind it.',
      roundLimit: 20,
      sides: [
        { name: 'Your crew', orders: 'Shoot the patrol down.', craft: [STARBOARD_FIGHTER] },
        {
          name: 'Surety',
          orders: 'Shoot the fighter down.',
          craft: [fighter('Night Nurse', 'auroch')],
        },
      ],
    },
    briefing:
      'One Surety fighter patrols the clinic. Given warning, the staff will brake the ring, so that no boat can match its locks in a hurry.',
    won: {
      text: 'Nobody inside has noticed. The ring is turning, and there is weight.',
      gravity: true,
    },
    drawn: {
      text: 'The alarm is raised, and the staff brake the ring. There is no weight.',
      gravity: false,
    },
    lost: {
      text: 'The staff brake the ring and put the wards on night lighting. There is no weight, and it is dark.',
      gravity: false,
      light: false,
    },
  },
  party: PARTY,
  orders: 'Bring Teague to the ambulance lock, or rout her guards.',
  ground: {
    setting: 'clinic',
    gravity: true,
    map: DECK.map,
    stencils: [stencil('WEST WARD', 4.5, 6), stencil('QUIET', 13, 7), stencil('LOCK', 21, 5.8)],
    roundLimit: 13,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'rescue',
        label: 'Bring Teague out',
        place: 'Ambulance lock',
        area: DECK.area('*'),
        soldier: 'Noor Teague',
      },
    ],
  },
  doors: DECK.doors('the mortuary lock', 'the visitors’ lounge', 'the laundry'),
  allies: () => [DECK.post('a', 'Noor Teague', CIVILIAN)],
  enemy: (past) => ({
    name: 'Clinic guards',
    orders: 'Keep the patient from the lock.',
    soldiers: [
      DECK.post('p', 'Lieutenant Sayle', SURETY.officer),
      DECK.post('q', 'Ostrow', BAILIFFS.carbine),
      DECK.post('r', 'Devlin', BAILIFFS.pdw),
      DECK.post('s', 'Marchand', BAILIFFS.carbine),
      DECK.post('u', 'Halloran', BAILIFFS.pdw),
      ...(hasWon(past, 'tare') ? [] : [DECK.post('t', 'Ruiz', SURETY.recruit)]),
    ],
  }),
  reserves: [DECK.post('y', 'Aumont', BAILIFFS.pdw), DECK.post('z', 'Kell', SURETY.recruit)],
  next: () => ['open-books'],
};
