import { SHIP_DUEL } from '../../../space/ship-duel/index.ts';
import { hasWon, type Mission, type Past } from '../../mission.ts';
import { FRIGATE, warship } from '../craft.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { hasServedBank, standing } from '../record.ts';
import { BAILIFFS, SURETY } from '../troops.ts';

const DECK = deckOf(`
  ~~~~~~~~~~~~~~~~~~~~~~~~~
  ~~~~~.33333.::::C....~~~~
  ~~~~~.#######..CC.:...~~~
  ~~::::.########...:q=..~~
  ###..C..#######.r.:.=..z~
  .1#..:...#####..C.:.....~
  .1#..:.=..:.......:.C.p.~
  .1+,,:.=..:::C:::::...!#~
  .1#..:....:.......:.C...~
  .1#..:...#####..=.:..t..~
  ###..C..#######.=s:.=.y.~
  ~~:::..########...:.=..~~
  ~~~22#########..C.:...~~~
  ~~~222#...:::::::::..~~~~
  ~~~~:::::::~~~~~~~~~~~~~~
`);

/** The Bank retains Surety when its own people, or the crew, have let it down. */
function isSuretyHere(past: Past): boolean {
  return !hasWon(past, hasServedBank(past) ? 'cold-iron' : 'distraint');
}

export const TARE: Mission = {
  id: 'tare',
  name: 'Tare',
  client: 'Noor Teague, late of Weights and Measures',
  port: 'Dione Roads',
  place: 'The Reserve, at Calypso',
  summary: 'Give one of the Bank’s tanks a measured push, for a woman who is supposed to be dead.',
  briefing: (past) => [
    `Teague spent nineteen days in her lifeboat. She says that when a tug bumped Tank 9, the tank moved and the tug hardly did. She wants a known push, properly timed. ${hasServedBank(past) ? 'She chose you because the Bank’s own bailiffs can get close.' : 'Akande has been hiding her, and vouches for you.'}${isSuretyHere(past) ? ' Surety has men there now.' : ' The Bank is hiring mercenaries, called Surety, but none has arrived.'}`,
    `Fire the tank’s trim thrusters from their panel. You will be outside, without weight or air: a wound holes a suit, and recoil can throw you off the edge. ${standing(past)}`,
  ],
  reports: {
    won: 'Tank 9 is booked at a million tonnes, and weighs three hundred: it is foil and gas. The Bank sold the Reserve years ago, a tankerload at a time. Teague is arrested as she comes ashore to say so.',
    lost: 'You never reach the panel, but a stray burst goes through Tank 9 and nothing comes out. The Reserve is foil and gas. Teague is arrested as she comes ashore to say so.',
    lapsed:
      'Teague goes alone, and rams Tank 9 with her lifeboat. It rolls away like a beach ball: the Reserve is empty. She gets that one message to you before they pick her up.',
  },
  travel: 5,
  term: 12,
  pay: 4000,
  cargo: { name: 'Aluminised foil', worth: 600 },
  approach: {
    game: SHIP_DUEL,
    encounter: {
      id: 'ship-duel-tare',
      name: 'The guard ship',
      summary:
        'The Reserve’s destroyer has never fired a shot, and will turn back once she is hurt.',
      roundLimit: 20,
      terms: { range: 48, room: [15, 3], quarters: [3, 3] },
      sides: [
        {
          name: 'Your crew',
          orders: 'Take three quarters of the guard ship’s hull.',
          craft: [FRIGATE],
        },
        {
          name: 'Water Bank',
          orders: 'Take three quarters of the frigate’s hull.',
          craft: [warship('Prudence', 'destroyer')],
        },
      ],
    },
    briefing:
      'The Prudence guards the Reserve. Your beam outreaches hers, so keep her off. If she delays you, the tanks will have passed into Saturn’s shadow.',
    won: { text: 'The Prudence turns back. You reach Tank 9 in full sunlight.', light: true },
    drawn: { text: 'You shake her off, and reach Tank 9 with the last of the sun.', light: true },
    lost: { text: 'You go the long way round, and reach Tank 9 in Saturn’s shadow.', light: false },
  },
  party: PARTY,
  orders: 'Fire the trim thrusters, or rout the guards.',
  ground: {
    setting: 'hull',
    gravity: false,
    air: false,
    map: DECK.map,
    stencils: [stencil('TANK 9', 13.5, 6), stencil('NO STEP', 13.5, 8), stencil('TRIM', 22, 5)],
    roundLimit: 12,
    winnerAtLimit: 1,
    objectives: [
      {
        kind: 'console',
        label: 'Fire the trim thrusters',
        place: 'Trim panel',
        area: DECK.area('!'),
        sides: [0],
        needed: 2,
        skill: 'computers',
        difficulty: 6,
      },
    ],
  },
  doors: DECK.doors('the far mooring', 'the south truss', 'the back of the sunshade'),
  enemy: (past) => ({
    name: 'Reserve guards',
    orders: 'Let nobody touch the tank.',
    soldiers: [
      DECK.post('p', 'Warden Achterberg', isSuretyHere(past) ? SURETY.officer : BAILIFFS.sergeant),
      DECK.post('q', 'Finch', BAILIFFS.carbine),
      DECK.post('r', 'Okoro', BAILIFFS.pdw),
      DECK.post('s', 'Weil', BAILIFFS.pdw),
      ...(isSuretyHere(past) ? [DECK.post('t', 'Kray', SURETY.recruit)] : []),
    ],
  }),
  reserves: [DECK.post('y', 'Bassey', BAILIFFS.pdw), DECK.post('z', 'Thorne', BAILIFFS.carbine)],
  next: () => ['visiting-hours', 'bridging-loan'],
};
