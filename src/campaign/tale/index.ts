import type { Tale } from '../mission.ts';
import { SHIP } from './craft.ts';
import { ENDINGS } from './endings.ts';
import { BRIDGING_LOAN } from './missions/bridging-loan.ts';
import { COLD_IRON } from './missions/cold-iron.ts';
import { DISTRAINT } from './missions/distraint.ts';
import { HARD_WATER } from './missions/hard-water.ts';
import { KEY_MAN } from './missions/key-man.ts';
import { LAST_CALL } from './missions/last-call.ts';
import { OPEN_BOOKS } from './missions/open-books.ts';
import { PICKET_LINE } from './missions/picket-line.ts';
import { REPOSSESSION } from './missions/repossession.ts';
import { TARE } from './missions/tare.ts';
import { THE_RUN } from './missions/the-run.ts';
import { TROY_OUNCE } from './missions/troy-ounce.ts';
import { VISITING_HOURS } from './missions/visiting-hours.ts';
import { WELLHEAD } from './missions/wellhead.ts';
import { CONTRACTS_BEFORE_FINALE, WINS_FOR_BOND } from './record.ts';

export const TALE: Tale = {
  name: 'Short Measure',
  ship: SHIP,
  prologue: [
    'Saturn has ice everywhere. Water that is clean, liquid and already in orbit is another matter: ninety thousand people drink it, cool their reactors with it and throw it out of their engines. A dollar is a claim on ten litres of it, kept in the Water Bank’s Reserve at Calypso. The Reserve is audited every ten years, and this is the tenth.',
    'You have an old frigate, two fighters and a bailiff’s licence. The Bank has a note on all of them, which wages will never pay off. One good salvage award would.',
    `Only a bonded ship can claim salvage. To earn your bond, win ${WINS_FOR_BOND} of your next ${CONTRACTS_BEFORE_FINALE} contracts. Then you will need something worth saving.`,
  ],
  first: [REPOSSESSION.id],
  missions: [
    REPOSSESSION,
    TROY_OUNCE,
    HARD_WATER,
    COLD_IRON,
    PICKET_LINE,
    DISTRAINT,
    TARE,
    VISITING_HOURS,
    OPEN_BOOKS,
    BRIDGING_LOAN,
    KEY_MAN,
    THE_RUN,
    WELLHEAD,
    LAST_CALL,
  ],
  endings: ENDINGS,
};
