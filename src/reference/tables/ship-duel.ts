import { upTo } from '../../numbers/range.ts';
import {
  damageAtQuarter,
  failsOn,
  SYSTEM_NAMES,
  TESTED_QUARTERS,
} from '../../rulesets/quality/rules/ship-damage.ts';
import {
  beamDiceAt,
  MISSILE_REACH,
  SALVO_REACH,
  TORPEDO_BAND,
  torpedoTargetAt,
} from '../../rulesets/quality/rules/ship-ranges.ts';
import { systemDetail } from '../../space/ship-duel/cards.ts';
import { BURNS } from '../../space/ship-duel/helm.ts';
import { SHIP_CLASSES, type ShipClass, STORES } from '../../space/ship-duel/ships.ts';
import { roundsToCross } from '../../space/ship-duel/weapons.ts';
import { across, BLANK, die, type Table, table, yesOrNo } from '../table.ts';

const SHIPS = Object.values(SHIP_CLASSES);
const BEAM_CLASSES = upTo(1, Math.max(...SHIPS.map(({ fit }) => fit.beam)));
const BAND_ENDS = upTo(1, MISSILE_REACH / TORPEDO_BAND).map((band) => band * TORPEDO_BAND);

export const SHIP_DUEL_TABLES: readonly Table[] = [
  table(
    'Q35',
    'R',
    'Ships',
    SHIPS,
    ['Ship', ({ name }) => name],
    ['Hull', ({ fit }) => fit.hull],
    ['Thrust', ({ fit }) => fit.thrust],
    ['Screen', ({ fit }) => fit.screen],
    ...across(
      TESTED_QUARTERS,
      (quarter) => `Fails on ${failsOn(quarter)}+ at`,
      ({ fit }: ShipClass, quarter) => damageAtQuarter(fit.hull, quarter),
    ),
  ),
  table(
    'Q35',
    'A',
    'Ships’ weapons',
    SHIPS,
    ['Ship', ({ name }) => name],
    ['Beam', ({ fit }) => systemDetail(fit, 'beam')],
    ['Point defence', ({ fit }) => systemDetail(fit, 'defence')],
    ...across(
      STORES,
      (store) => SYSTEM_NAMES[store],
      ({ fit }: ShipClass, store) => (fit.stocks[store] > 0 ? systemDetail(fit, store) : BLANK),
    ),
  ),
  table(
    'Q35',
    'R',
    'Weapons by range',
    BAND_ENDS,
    ['Range', (range) => `up to ${range}`],
    ...across(
      BEAM_CLASSES,
      (beamClass) => `Class ${beamClass} dice`,
      (range: number, beamClass) => beamDiceAt(beamClass, range) || BLANK,
    ),
    ['Torpedo', (range) => torpedoTargetAt(range)?.toString().concat('+') ?? BLANK],
    ['Salvo', (range) => yesOrNo(range <= SALVO_REACH)],
    ['Missile’s rounds', roundsToCross],
  ),
  table(
    'Q35',
    'A',
    'Repairs under thrust',
    [
      ['None', BURNS.coast],
      ['Half', BURNS['close-half']],
      ['Full', BURNS.close],
    ] as const,
    ['Thrust', ([name]) => name],
    ['Difficulty', ([, burn]) => die(burn.repairDie)],
  ),
];
