import { BOTH_SIDES, otherSide, type PerSide, type Side } from '../../battle/state.ts';
import type { Rule } from '../../dice/rule.ts';
import { pointDefence, type System, warheads } from '../../rulesets/quality/rules/ship-damage.ts';
import { MISSILE_SPEED } from '../../rulesets/quality/rules/ship-ranges.ts';
import {
  beam,
  type Flight,
  hasJammed,
  SALVO_SIZE,
  salvo,
  shipMissile,
  torpedo,
} from '../../rulesets/quality/rules/ships-guns.ts';
import { counted } from '../../words/amounts.ts';
import type { Umpire } from '../umpire.ts';
import type { DuelEvent } from './events.ts';
import { type Duel, type FireOrder, type Missile, perSide, rangeOf } from './state.ts';
import {
  arriving,
  beamShot,
  defenceDice,
  gapOf,
  isThreatened,
  torpedoShot,
  waveOf,
} from './weapons.ts';
import { diceText } from './words.ts';

export type DuelUmpire = Umpire<Duel, DuelEvent>;

/** One ship's fire. It reads the duel as it stood when fire opened, so that neither ship is first. */
interface Battery {
  readonly umpire: DuelUmpire;
  readonly duel: Duel;
  readonly side: Side;
  readonly order: FireOrder;
  readonly jammed: Set<System>;
}

function shoot<Input, Outcome>(
  { umpire, side, jammed }: Battery,
  system: System,
  rule: Rule<Input, Outcome>,
  input: Input,
  purpose: string,
): Outcome {
  const outcome = umpire.roll(rule, input, { craft: side, purpose });
  const rolled = umpire.events().at(-1);
  if (rolled?.type === 'rolled' && 'rule' in rolled.trace && hasJammed(rolled.trace))
    jammed.add(system);
  return outcome;
}

function noteDamage(
  umpire: DuelUmpire,
  side: Side,
  damage: number,
  from: string,
  rule: string,
): void {
  const { sheet, damage: total } = umpire.state().ships[side];
  const left = `${Math.max(0, sheet.hull - total)} of ${sheet.hull} hull left`;
  const text = damage > 0 ? `takes ${damage} from ${from}: ${left}` : `is unharmed by ${from}`;
  umpire.note(side, text, rule);
}

function fireGuns(battery: Battery): void {
  const { umpire, duel, side, order } = battery;
  const beamRoll = order.guards ? null : beamShot(duel, side);
  if (beamRoll) {
    const screened = beamRoll.screen > 0 ? `, through a level ${beamRoll.screen} screen` : '';
    const purpose = `fires its beam at range ${rangeOf(duel)}: ${diceText(beamRoll.dice)}${screened}`;
    const damage = shoot(battery, 'beam', beam, beamRoll, purpose);
    umpire.emit({ type: 'beamFired', side, dice: beamRoll.dice, damage });
    noteDamage(umpire, otherSide(side), damage, 'the beam', 'Q32');
  }
  const torpedoRoll = torpedoShot(duel, side);
  for (let count = 0; torpedoRoll && count < order.torpedoes; count++) {
    const purpose = `fires a torpedo at range ${rangeOf(duel)}: target number ${torpedoRoll.target}+`;
    const damage = shoot(battery, 'torpedoes', torpedo, torpedoRoll, purpose);
    umpire.emit({ type: 'torpedoFired', side, damage });
    noteDamage(umpire, otherSide(side), damage, 'the torpedo', 'Q31');
  }
}

const FLIGHT_NOTES: Readonly<Record<Flight, string>> = {
  wild: 'loses the missile, which flies straight on',
  normal: 'guides the missile',
  screened: 'guides the missile, and screens it',
};

/** Gives the missiles of its salvo that are on target. */
function launch(battery: Battery): number {
  const { umpire, duel, side, order } = battery;
  const { astrogation } = duel.ships[side].sheet.crew;
  for (let count = 0; count < order.missiles; count++) {
    const flight = shoot(battery, 'missiles', shipMissile, astrogation, 'launches a missile');
    umpire.emit({ type: 'missileLaunched', side, flight });
    umpire.note(side, FLIGHT_NOTES[flight], 'Q33');
  }
  if (order.salvos === 0) return 0;
  const onTarget = shoot(battery, 'salvos', salvo, astrogation, 'launches a salvo');
  umpire.emit({ type: 'salvoLaunched', side, onTarget });
  umpire.note(side, `puts ${onTarget} of the salvo’s ${SALVO_SIZE} on target`, 'Q34');
  return onTarget;
}

function meetWave(umpire: DuelUmpire, side: Side, salvoMissiles: number): void {
  const ship = umpire.state().ships[side];
  const singles = arriving(umpire.state(), otherSide(side));
  const size = singles.length + salvoMissiles;
  if (size === 0) return;
  const dice = defenceDice(ship, ship.isGuarding);
  const purpose = `meets ${counted(size, 'missile')} with ${diceText(dice)} of point defence`;
  const defence = { ...waveOf(singles, salvoMissiles), dice };
  if (dice === 0)
    umpire.note(side, `has no point defence against ${counted(size, 'missile')}`, 'Q35');
  const leak =
    dice > 0
      ? umpire.roll(pointDefence, defence, { craft: side, purpose })
      : { singles: singles.length, salvo: salvoMissiles };
  const hits = counted(leak.singles + leak.salvo, 'missile');
  const isHit = leak.singles + leak.salvo > 0;
  const damage = isHit
    ? umpire.roll(warheads, leak, { craft: side, purpose: `is hit by ${hits}` })
    : 0;
  const ids = singles.map(({ id }) => id);
  umpire.emit({ type: 'waveMet', side, singles: ids, salvo: salvoMissiles, dice, leak, damage });
  if (isHit) noteDamage(umpire, side, damage, hits, 'Q35');
  else umpire.note(side, 'stops every missile', 'Q35');
}

function flyOn(umpire: DuelUmpire): void {
  const duel = umpire.state();
  if (duel.missiles.length === 0) return;
  const flown = duel.missiles.map((missile): Missile => {
    const way = Math.sign(duel.ships[otherSide(missile.side)].place - missile.place);
    return { ...missile, place: missile.place + way * MISSILE_SPEED, fuel: missile.fuel - 1 };
  });
  umpire.emit({ type: 'missilesFlew', missiles: flown.filter(({ fuel }) => fuel > 0) });
  for (const missile of flown) {
    const gap = gapOf(duel, missile);
    const text =
      missile.fuel > 0
        ? `has a missile ${gap} from its target`
        : `sees a missile burn out ${gap} short`;
    umpire.note(missile.side, text, 'Q35');
  }
}

/** Both ships fire as one. Gives the weapons that each has jammed. */
export function exchangeFire(umpire: DuelUmpire, orders: PerSide<FireOrder>): PerSide<System[]> {
  const guards = perSide((side) => orders[side].guards && isThreatened(umpire.state(), side));
  umpire.emit({ type: 'fireOpened', guards });
  const duel = umpire.state();
  const batteries = perSide(
    (side): Battery => ({ umpire, duel, side, order: orders[side], jammed: new Set() }),
  );
  for (const side of BOTH_SIDES)
    if (orders[side].guards && beamShot(duel, side))
      umpire.note(side, 'holds its beam on guard against missiles', 'Q35');
  for (const battery of batteries) fireGuns(battery);
  for (const battery of batteries) meetWave(umpire, otherSide(battery.side), launch(battery));
  flyOn(umpire);
  return perSide((side) => [...batteries[side].jammed]);
}
