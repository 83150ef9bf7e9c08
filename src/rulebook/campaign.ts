import { type Citation, cite } from './citation.ts';

/** Rulings on the campaign's contracts, which no tabletop game has. */
export const CAMPAIGN_RULINGS: readonly Citation[] = [
  cite(
    'A30',
    'A',
    'Contracts and money',
    'A contract lapses once the ship can no longer reach its target by the deadline, and the story goes on without it.',
    'Every day costs upkeep, which may run into debt; nothing can be bought on credit.',
    'A win brings the pay, the cargo and two pieces of the enemy’s gear.',
    'A defeat or a draw brings nothing, wears the drive, loses the gear of the dead, and costs a ransom for each hand left lying.',
    'Spent ammunition is made up at its price. Anything in the stores sells for half of its own.',
  ),
  cite(
    'A31',
    'A',
    'Tasks between fights',
    'Under every ruleset these are rolled as in Q6.',
    'Each is tried once on a contract, and each hand tries one in port, one on station and one after the battle.',
    'A round in the crew’s favour lengthens a battle that the clock would lose, and shortens one that it would win.',
  ),
  cite(
    'A32',
    'A',
    'The approach',
    'Each fighter is flown by one hand, the ablest first.',
    'In the ship each skill is that of the best hand at it, and a quality is the best among those who use it.',
    'A win lets the boarders in by a better door, and a loss by a worse one, with the drive worn.',
    'The result may also change the target’s air, light or gravity. It wounds nobody, and earns no experience.',
  ),
  cite(
    'A33',
    'A',
    'The crew',
    'A recruit asks a fee and the price of the gear that he brings. A crew with no medic always finds one.',
    'In port, volunteers with little gear bring a crew of fewer than four up to that number.',
    'If the crew has no hero, whoever has fought most missions takes command and becomes it.',
  ),
];
