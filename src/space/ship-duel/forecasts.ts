import { type Legend, outcomesOf, type RollLine } from '../../battle/prospect.ts';
import { otherSide, type Side } from '../../battle/state.ts';
import { callOf } from '../../dice/call.ts';
import { type Odds, oddsOf } from '../../dice/odds.ts';
import { nameOf } from '../../roster/character.ts';
import {
  pointDefence,
  SYSTEM_NAMES,
  type System,
  stopsOn,
  WARHEAD_DICE,
} from '../../rulesets/quality/rules/ship-damage.ts';
import {
  beam,
  beamDifficulty,
  type Flight,
  type Gunner,
  MISSILE_DIFFICULTY,
  SALVO_DIFFICULTY,
  SALVO_SIZE,
  salvo,
  shipMissile,
  torpedo,
  torpedoDifficulty,
} from '../../rulesets/quality/rules/ships-guns.ts';
import { type TaskResult, task } from '../../rulesets/quality/rules/task.ts';
import { counted } from '../../words/amounts.ts';
import { meanDamage } from '../damage.ts';
import type { Forecast } from '../prompt.ts';
import { repairSkill, repairTask } from './helm.ts';
import { beamOdds, type Strike, strikeOdds, torpedoOdds } from './odds.ts';
import { type Burn, type Duel, marginOf, quartersLost, rangeOf, type Ship } from './state.ts';
import { beamShot, torpedoShot } from './weapons.ts';
import { diceText } from './words.ts';

const UPSHOTS = {
  none: { label: 'No damage', tone: 'neutral' },
  hull: { label: 'Hull damage', tone: 'light' },
  systems: { label: 'Systems tested', tone: 'severe' },
  beaten: { label: 'Beaten', tone: 'mortal' },
} as const satisfies Legend<string>;

/** Some odds of damage, by what each amount would mean for the ship that takes it. */
export function damageBar(odds: Odds<number>, target: Ship): Pick<Forecast, 'outcomes' | 'detail'> {
  const upshotOf = (damage: number): keyof typeof UPSHOTS => {
    if (damage === 0) return 'none';
    if (damage >= marginOf(target)) return 'beaten';
    return quartersLost(target, damage) > quartersLost(target) ? 'systems' : 'hull';
  };
  return {
    outcomes: outcomesOf(odds, UPSHOTS, upshotOf),
    detail: `mean damage ${meanDamage(odds).toFixed(1)}`,
  };
}

function throwLine(
  { quality, skill }: Gunner,
  headline: string,
  detail: string,
  rule: string,
): RollLine {
  return { dice: [quality, skill].filter((sides) => sides > 0), headline, detail, rule };
}

export function beamForecast(duel: Duel, side: Side): Forecast[] {
  const shot = beamShot(duel, side);
  if (!shot) return [];
  const screen = shot.screen > 0 ? `level ${shot.screen} screen` : 'no screen';
  const headline = `Against ${shot.dice}d${beamDifficulty(shot.screen)}`;
  const detail = `Ship’s Guns; ${diceText(shot.dice)} at range ${rangeOf(duel)}, ${screen}`;
  return [
    {
      title: 'Beam',
      ...damageBar(beamOdds(duel, side), duel.ships[otherSide(side)]),
      rolls: [throwLine(shot, headline, detail, 'Q32')],
      calls: [callOf(beam, shot)],
    },
  ];
}

export function torpedoForecast(duel: Duel, side: Side, count: number): Forecast[] {
  const shot = torpedoShot(duel, side);
  if (!shot || count === 0) return [];
  const detail = `Ship’s Guns; target number ${shot.target}+ at range ${rangeOf(duel)}`;
  return [
    {
      title: counted(count, 'torpedo', 'torpedoes'),
      ...damageBar(torpedoOdds(duel, side, count), duel.ships[otherSide(side)]),
      rolls: [throwLine(shot, `Against a d${torpedoDifficulty(shot.target)}`, detail, 'Q31')],
      calls: [callOf(torpedo, shot)],
    },
  ];
}

function missileLine(astrogation: Gunner): RollLine {
  const detail = `Astrogation; each missile that hits deals ${WARHEAD_DICE.singles}d6`;
  return throwLine(astrogation, `Against a d${MISSILE_DIFFICULTY}`, detail, 'Q33');
}

const FLIGHT_LEGEND: Legend<Flight> = {
  wild: { label: 'Wild', tone: 'neutral' },
  normal: { label: 'Guided', tone: 'suppression' },
  screened: { label: 'Guided and screened', tone: 'good' },
};

export function guidanceForecast(astrogation: Gunner): Forecast {
  return {
    title: 'Each missile’s guidance',
    outcomes: outcomesOf(oddsOf(shipMissile, astrogation), FLIGHT_LEGEND, (flight) => flight),
    rolls: [missileLine(astrogation)],
    calls: [callOf(shipMissile, astrogation)],
  };
}

export function strikeForecast(title: string, strike: Strike, target: Ship): Forecast[] {
  const { flying, missiles, salvos, astrogation, dice } = strike;
  const inFlight = flying.plain + flying.screened;
  if (inFlight + missiles + salvos === 0) return [];
  const salvoLine = throwLine(
    astrogation,
    `Against ${SALVO_SIZE}d${SALVO_DIFFICULTY}`,
    `Astrogation; each of the salvo that hits deals ${WARHEAD_DICE.salvo}d6`,
    'Q34',
  );
  const defenceLine: RollLine = {
    dice: [6],
    headline: `${diceText(dice)} of point defence`,
    detail: `each stops one on ${stopsOn('plain')}+, or ${stopsOn('screened')}+ if it is screened`,
    rule: 'Q35',
  };
  return [
    {
      title,
      ...damageBar(strikeOdds(strike), target),
      rolls: [
        ...(missiles > 0 ? [missileLine(astrogation)] : []),
        ...(salvos > 0 ? [salvoLine] : []),
        defenceLine,
      ],
      calls: [
        ...(missiles > 0 ? [callOf(shipMissile, astrogation)] : []),
        ...(salvos > 0 ? [callOf(salvo, astrogation)] : []),
        ...(inFlight > 0 ? [callOf(pointDefence, { ...flying, dice })] : []),
      ],
    },
  ];
}

const REPAIRS: Legend<Exclude<TaskResult, 'botch'>> = {
  fail: { label: 'Still failed', tone: 'neutral' },
  minor: { label: 'Ready next round', tone: 'suppression' },
  major: { label: 'Ready at once', tone: 'good' },
};

export function repairForecast(ship: Ship, system: System, burn: Burn): Forecast {
  const input = repairTask(ship, system, burn);
  const detail = `${nameOf(repairSkill(system))}; a harder burn makes it harder`;
  return {
    title: `Repair: ${SYSTEM_NAMES[system].toLowerCase()}`,
    outcomes: outcomesOf(oddsOf(task, input), REPAIRS, (result) =>
      result === 'botch' ? 'fail' : result,
    ),
    rolls: [throwLine(input, `Against a d${input.difficulty}`, detail, 'Q35')],
    calls: [callOf(task, input)],
  };
}
