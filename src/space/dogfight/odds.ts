import { chanceThat, type Odds, oddsOf } from '../../dice/odds.ts';
import { remembering } from '../../memo/by-key.ts';
import { lasting } from '../../memo/lasting.ts';
import { plainCheck, skillRoll, targetOf } from '../../rulesets/2d6/rules/check.ts';
import { gunneryRoll, manoeuvre } from '../../rulesets/2d6/rules/dogfight.ts';
import { stuntRoll } from '../../rulesets/2d6/rules/dogfight-flying.ts';
import { certain, followed } from '../damage.ts';
import {
  attackCheck,
  gunneryOf,
  initiativeCheck,
  resistCheck,
  stuntOf,
  tieRank,
} from './checks.ts';
import type { Warhead } from './sheet.ts';
import { type Craft, type Dogfight, isStation, mayAttack } from './state.ts';
import type { Stunt } from './tables.ts';

// A roll's odds depend only on its final SN, so these are kept by that, whatever went into it.

const volleys = lasting(remembering<Odds<number>>());
const races = lasting(remembering<number>());
const openings = lasting(remembering<Odds<number>>());

/** The total damage of some sets of guns fired together, from their SN before U25's penalty. */
export function volleyOdds(guns: readonly Warhead[], number: number): Odds<number> {
  const key = `${number} ${guns.map(({ dice, bonus }) => `${dice}+${bonus}`)}`;
  return volleys(key, () => {
    let totals = certain(0);
    for (const gun of guns) {
      const one = oddsOf(gunneryRoll, gunneryOf(plainCheck(number), gun, guns.length));
      totals = followed(totals, (soFar) =>
        one.map(({ outcome, chance }) => ({ outcome: soFar + outcome.damage, chance })),
      );
    }
    return totals;
  });
}

export function stuntChance(craft: Craft, foe: Craft, stunt: Stunt): number {
  return chanceThat(oddsOf(stuntRoll, stuntOf(craft, foe, stunt)), (won) => won);
}

/** The chance that one pilot has the initiative over another (U21). */
export function firstChance(view: Dogfight, own: Craft, foe: Craft): number {
  const [mine, his] = [targetOf(initiativeCheck(own)), targetOf(initiativeCheck(foe))];
  const onTie = tieRank(view, own) > tieRank(view, foe) ? 1 : 0;
  return races(`${mine} ${his} ${onTie}`, () => {
    const rival = oddsOf(skillRoll, plainCheck(his));
    return oddsOf(skillRoll, plainCheck(mine)).reduce(
      (sum, { outcome, chance }) =>
        sum + chance * chanceThat(rival, ({ pass }) => outcome.pass + onTie > pass),
      0,
    );
  });
}

const UNOPPOSED = certain(0);

/** The ways that a manoeuvre can be won, by the defender's pass. The chances total less than 1. */
function winsOf(view: Dogfight, craft: Craft, foe: Craft): Odds<number> {
  if (!mayAttack(craft)) return [];
  if (isStation(foe)) return UNOPPOSED;
  const attacker = targetOf(attackCheck(craft, foe));
  const defender = targetOf(resistCheck(view, foe, craft));
  return openings(`${attacker} ${defender}`, () =>
    oddsOf(manoeuvre, { attacker, defender }).flatMap(({ outcome, chance }) =>
      outcome === 'held' ? [] : [{ outcome, chance }],
    ),
  );
}

/** One pilot's hopes of an exchange. */
export interface Hopes {
  /** The chance that he gets to manoeuvre at all, and how that manoeuvre may be won. */
  readonly turn: number;
  readonly wins: Odds<number>;
  /** The chance that he ends in firing position. */
  readonly position: number;
}

/** The exchange between two craft under their present orders, before any stunt (U21 to U24). */
export function exchangeOdds(view: Dogfight, own: Craft, foe: Craft): readonly [Hopes, Hopes] {
  const first = firstChance(view, own, foe);
  const [mine, his] = [winsOf(view, own, foe), winsOf(view, foe, own)];
  const [myChance, hisChance] = [chanceThat(mine, () => true), chanceThat(his, () => true)];
  const [myTurn, hisTurn] = [1 - (1 - first) * hisChance, 1 - first * myChance];
  return [
    { turn: myTurn, wins: mine, position: myTurn * myChance },
    { turn: hisTurn, wins: his, position: hisTurn * hisChance },
  ];
}
