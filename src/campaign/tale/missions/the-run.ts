import type { WrittenSoldier } from '../../../scenario/schema.ts';
import { hasWon, type Mission, type Past } from '../../mission.ts';
import { deckOf, PARTY, stencil } from '../deck.ts';
import { hasServedBank, hasSpoken, standing } from '../record.ts';
import { BAILIFFS, MILITIA, SURETY } from '../troops.ts';

const DECK = deckOf(`
  ~#######################~
  ##33.#..c.%..-.%.111#.y.#
  #333.+....%....%.11.#..q#
  #....O....##+####+###...#
  ##+###..=.......c...+.p.#
  #a...#..=...C...c...#...#
  #..C.+......C.......##+##
  #!......C.....##..=.#.r.#
  #..C.O..C.....##..=.+..u#
  #....#......c.......#.s.#
  ##+###..=...c...C...##+##
  #22..+..=.......C...+..t#
  #222.#..###+###%%+%%#.z.#
  ##...#..%.c...+...-.#...#
  ~#######################~
`);

/** Whoever the crew has stood by from first to last stands by it now. */
function friends(past: Past): WrittenSoldier[] {
  if (hasSpoken(past) === hasServedBank(past)) return [];
  return hasSpoken(past)
    ? [DECK.post('a', 'Ruth Akande', MILITIA.carbine)]
    : [DECK.post('a', 'Sergeant Mabey', BAILIFFS.carbine)];
}

function wasLastWon(past: Past): boolean {
  return hasWon(past, hasSpoken(past) ? 'open-books' : 'key-man');
}

export const THE_RUN: Mission = {
  id: 'the-run',
  name: 'The Run',
  client: 'The harbourmaster of Tethys Ring',
  port: 'Rhea Transfer',
  place: 'The market deck, Tethys Ring',
  summary: 'Keep Surety from the cistern of the largest town at Saturn.',
  briefing: (past) => [
    `Orde has decided to be paid in water. He needs enough to move three ships, and the nearest is the town cistern at Tethys. ${hasSpoken(past) ? 'The police have not come to work since the dollar fell.' : 'The town has been told that it is a dispute over fees.'} ${friends(past)[0] ? `${friends(past)[0]?.name} will stand with you.` : 'You have changed sides, and neither sends help.'}${wasLastWon(past) ? '' : ' Surety is confident, and has brought a machine gun.'}`,
    `Last eight rounds, until the pipes are cut, and keep them from the cistern’s valve. The shop fronts are thin. In round 5 they will stop the ring, and the weight will go. ${standing(past)}`,
  ],
  reports: {
    won: 'Surety leaves with its tanks a third full, and must abandon a ship. What is left burns for Enceladus.',
    lost: 'Surety leaves with full tanks, and Tethys goes on a ration. All three ships burn for Enceladus.',
    lapsed:
      'Nobody stops them. Surety fills its tanks from the town’s, leaves a receipt, and burns for Enceladus.',
  },
  travel: 4,
  term: 9,
  pay: 5500,
  cargo: { name: 'The stallholders’ collection', worth: 1000 },
  party: PARTY,
  orders: 'Last until the pipes are cut and keep Surety from the valve, or rout them.',
  ground: {
    setting: 'habitat',
    gravity: true,
    switches: [{ label: 'Surety stops the ring', gravity: false, round: 5 }],
    map: DECK.map,
    stencils: [
      stencil('CISTERN', 3.5, 7),
      stencil('MARKET', 11, 8),
      stencil('NOODLES', 12.5, 2),
      stencil('DOCK', 22, 8),
    ],
    roundLimit: 8,
    winnerAtLimit: 0,
    objectives: [
      { kind: 'survive', label: 'Last until the pipes are cut', side: 0, needed: 8 },
      {
        kind: 'console',
        label: 'Open the cistern',
        place: 'Cistern valve',
        area: DECK.area('!'),
        sides: [1],
        needed: 1,
        skill: 'computers',
        difficulty: 4,
      },
    ],
  },
  doors: DECK.doors('the back of the chandler’s', 'the wash house', 'the harbour office'),
  allies: friends,
  enemy: (past) => ({
    name: 'Surety',
    orders: 'Open the cistern before the pipes are cut.',
    soldiers: [
      DECK.post('p', 'Captain Ibsen', SURETY.officer),
      DECK.post('q', 'Malloy', SURETY.rifleman),
      DECK.post('r', 'Tsegaye', SURETY.breacher),
      DECK.post('s', 'Roake', SURETY.rifleman),
      DECK.post('u', 'Lindqvist', SURETY.recruit),
      DECK.post('t', 'Petrak', wasLastWon(past) ? SURETY.recruit : SURETY.gunner),
    ],
  }),
  reserves: [DECK.post('y', 'Dunne', SURETY.recruit), DECK.post('z', 'Haas', SURETY.rifleman)],
  next: () => ['wellhead'],
};
