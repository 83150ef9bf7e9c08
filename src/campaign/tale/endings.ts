import { type Ending, hasWon, type Past } from '../mission.ts';
import {
  hasBeatenOrde,
  hasServedBank,
  hasSpoken,
  isBonded,
  WINS_FOR_BOND,
  winsOf,
} from './record.ts';

function ordesEnd(past: Past): string {
  return hasWon(past, 'wellhead')
    ? 'The pumps at Baghdad Sulcus were stopped for nine hours in all. Surety is wound up, and its armour is sold by the kilo.'
    : 'The core goes back to Enceladus on the end of a tow line. The wells take five weeks to thaw, and every port lives on four litres a day until they do.';
}

function laskersEnd(past: Past): string {
  return hasServedBank(past)
    ? 'Lasker works another man’s tug out of Dione, and leaves any bar that you come into.'
    : 'Lasker has a tug again, bought for cash. He sends you the receipt, for your records.';
}

export const ENDINGS: readonly Ending[] = [
  {
    id: 'true-weight',
    name: 'True Weight',
    isVictory: true,
    isReached: (past) => hasBeatenOrde(past) && isBonded(past) && hasSpoken(past),
    text: (past) => [
      `${ordesEnd(past)} The court makes its salvage award in water, since nobody will take dollars, and it clears the note with sixty tonnes over.`,
      'The old dollar settles at eleven cents. People who saved for thirty years are back on shift, and some of them know whose doing that is. The new one is issued by the cutters, and Teague pushes every tank once a month with the public watching.',
      `${laskersEnd(past)} The ship is yours.`,
    ],
  },
  {
    id: 'good-as-water',
    name: 'Good as Water',
    isVictory: true,
    isReached: (past) => hasBeatenOrde(past) && isBonded(past),
    text: (past) => [
      `${ordesEnd(past)} The salvage award clears the note. Pell brings it to the lock himself, stamped, and does not stay.`,
      'The audit weighs three tanks of the Bank’s choosing, and finds them full. Nobody’s savings are lost. The cutters will be nineteen years refilling the rest, at a price that the Bank sets, and Akande does not answer your calls. Teague has a pension and a room with no terminal.',
      `${laskersEnd(past)} The ship is yours, and you are asked to keep no copy of her log.`,
    ],
  },
  {
    id: 'no-award',
    name: 'No Award',
    isVictory: false,
    isReached: hasBeatenOrde,
    text: (past) => [
      `${ordesEnd(past)} The court values what you saved at more than it has ever valued anything.`,
      `Then it turns to your bond, which needed ${WINS_FOR_BOND} contracts won and has ${winsOf(past)}. An unbonded ship can claim nothing. You get the thanks of the court, and ${hasSpoken(past) ? 'the Bank’s receivers call' : 'the Bank calls'} in the note.`,
      'The crew that comes for the ship is polite, and new to the work. You show them where the lock sticks.',
    ],
  },
  {
    id: 'hired-hands',
    name: 'Hired Hands',
    isVictory: false,
    isReached: isBonded,
    text: (past) => [
      'Orde parks the core in a high orbit beyond Iapetus, and names his rent. The ports hold out for twelve days. Then they pay, and he brings it back under guard.',
      `${hasSpoken(past) ? 'Everyone knows to the tonne how little is left, which made the bargaining short.' : 'The Reserve would have seen them through, had it been there. The Bank advised them to settle.'} Surety takes over the Bank’s paper, with your note among it.`,
      'The Major has read your record, and thinks well of it. Your first job for him is a tug at Helene, four payments behind.',
    ],
  },
  {
    id: 'dry',
    name: 'Dry',
    isVictory: false,
    isReached: () => true,
    text: (past) => [
      'Orde keeps the core, and the wells freeze shut while the ports argue over his price. Telesto is abandoned in the spring, and Janus after it.',
      `${hasSpoken(past) ? 'Teague’s figures are in every history of the affair, and were no use to anyone.' : 'The Bank opens the Reserve at last, and so everyone learns what you knew.'} Nobody comes for the ship. There is no water to fill her tanks with, and she stays where you docked her.`,
      'Three families live in her hold now. You charge them nothing, and they think it about right.',
    ],
  },
];
