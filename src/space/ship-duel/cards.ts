import { BOTH_SIDES, otherSide, type Side } from '../../battle/state.ts';
import { labels } from '../../battle/summary.ts';
import {
  damageAtQuarter,
  SYSTEM_NAMES,
  SYSTEMS,
  type System,
  TESTED_QUARTERS,
} from '../../rulesets/quality/rules/ship-damage.ts';
import { counted } from '../../words/amounts.ts';
import type { Card, Hull, SystemLine } from '../game.ts';
import { isOpening } from './helm.ts';
import { STORE_RULES } from './orders.ts';
import { CLASS_IDS, type Fit, SHIP_CLASSES, STORES } from './ships.ts';
import { type Duel, isFitted, isSpent, rangeOf, type Ship } from './state.ts';
import { diceText } from './words.ts';

/** A system's figure, such as "class 3". */
export function systemDetail(fit: Fit, system: System): string {
  if (system === 'drive') return `thrust ${fit.thrust}`;
  if (system === 'screen') return `level ${fit.screen}`;
  if (system === 'beam') return `class ${fit.beam}`;
  if (system === 'defence') return diceText(fit.defence);
  return `${fit.stocks[system]}, ${fit.mounts[system]} a round`;
}

export const HULLS: readonly Hull[] = CLASS_IDS.map((id) => {
  const { name, summary, fit } = SHIP_CLASSES[id];
  const systems = SYSTEMS.filter((system) => isFitted(fit, system)).map((system) => ({
    name: SYSTEM_NAMES[system],
    value: systemDetail(fit, system),
  }));
  return {
    id,
    name,
    summary,
    isOffered: true,
    sheet: [{ name: 'Hull', value: String(fit.hull) }, ...systems],
  };
});

function systemLine(ship: Ship, system: System): SystemLine {
  const store = STORES.find((each) => each === system);
  const figure = store ? `${ship.stocks[store]} left` : systemDetail(ship.sheet, system);
  const condition = ship.failed.includes(system) ? 'failed' : 'ready';
  return {
    name: SYSTEM_NAMES[system],
    detail: ship.mending.includes(system) ? 'mending' : figure,
    state: isSpent(ship, system) ? 'spent' : condition,
    rule: store ? STORE_RULES[store] : system === 'beam' ? 'Q32' : 'Q35',
  };
}

function cardOf(duel: Duel, side: Side): Card {
  const ship = duel.ships[side];
  const { hull, crew } = ship.sheet;
  const isOut = ship.fate !== 'fighting';
  const inbound = duel.missiles.filter((missile) => missile.side === otherSide(side)).length;
  const tag = (text: string, tone: 'neutral' | 'good' | 'severe' | 'mortal') => ({
    text,
    tone,
    rule: 'Q35',
  });
  return {
    isOut,
    track: {
      name: 'Hull',
      rule: 'Q35',
      boxes: hull,
      filled: Math.min(hull, ship.damage),
      notches: TESTED_QUARTERS.map((quarter) => damageAtQuarter(hull, quarter)),
    },
    stats: [
      { name: 'Guns', die: crew['ships-guns'].skill },
      { name: 'Astrogation', die: crew.astrogation.skill },
      { name: 'Drives', die: crew['starship-drives'].skill },
      { name: 'Weaponry', die: crew['starship-weaponry'].skill },
    ],
    tags: isOut
      ? [tag(ship.fate === 'destroyed' ? 'Destroyed' : 'Beaten', 'mortal')]
      : labels(
          ship.limit < hull && tag(`Beaten at ${ship.limit} damage`, 'neutral'),
          duel.phase === 'fire' && isOpening(ship.burn) && tag('Bow turned away', 'neutral'),
          ship.isGuarding && tag('Beam on guard', 'good'),
          inbound > 0 && tag(`${counted(inbound, 'missile')} inbound`, 'severe'),
        ),
    systems: SYSTEMS.filter((system) => isFitted(ship.sheet, system)).map((system) =>
      systemLine(ship, system),
    ),
  };
}

export function cards(duel: Duel): Card[] {
  return BOTH_SIDES.map((side) => cardOf(duel, side));
}

export function headline(duel: Duel): string {
  return `Range ${rangeOf(duel)}`;
}
