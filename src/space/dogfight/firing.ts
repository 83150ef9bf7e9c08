import type { Check } from '../../rulesets/2d6/rules/check.ts';
import { damageRoll } from '../../rulesets/2d6/rules/damage.ts';
import { gunneryRoll, type Strike } from '../../rulesets/2d6/rules/dogfight.ts';
import { stuntRoll, systemHit } from '../../rulesets/2d6/rules/dogfight-flying.ts';
import type { CraftId } from '../events.ts';
import { gunneryOf, type Launch, stuntOf, turretCheck } from './checks.ts';
import { judgeLoss } from './ending.ts';
import { damageOf, type Gun } from './sheet.ts';
import { type Craft, craftIn, hasFault, isFlying, type Referee } from './state.ts';
import { SCORCH, STUNTS, type Stunt, SYSTEMS } from './tables.ts';
import { evasionOf, type Fitted, flightOf, workingTurret } from './weapons.ts';

const BLOWS: Partial<Record<Strike['hit'], string>> = {
  glance: 'a glancing hit',
  excellent: 'an excellent hit',
};

function disable(referee: Referee, craft: Craft): void {
  const system = referee.roll(systemHit, null, {
    craft: craft.id,
    purpose: 'takes a critical hit',
  });
  if (hasFault(craft, system)) {
    referee.note(craft.id, `has lost the ${system} already`, 'U30');
    return;
  }
  referee.emit({ type: 'disabled', craft: craft.id, system });
  referee.note(craft.id, `loses the ${system}: ${SYSTEMS[system].loss}`, 'U30');
}

function suffer(
  referee: Referee,
  id: CraftId,
  { hit, damage, critical }: Strike,
  rule: string,
): void {
  if (damage === 0) return;
  referee.emit({ type: 'damaged', craft: id, points: damage });
  const craft = craftIn(referee.state(), id);
  const left = isFlying(craft) ? `has ${craft.hull} hull left` : 'is destroyed';
  referee.note(id, `takes ${BLOWS[hit] ?? 'a hit'} for ${damage}, and ${left}`, rule);
  if (!isFlying(craft)) judgeLoss(referee, craft);
  else if (critical) disable(referee, craft);
}

/** One roll for each set, until the target is gone (U25). */
export function fireGuns(
  referee: Referee,
  craft: Craft,
  target: Craft,
  guns: readonly Fitted<Gun>[],
  aim: Check,
): void {
  for (const gun of guns) {
    if (!isFlying(craftIn(referee.state(), target.id))) return;
    const name = gun.name.toLowerCase();
    const strike = referee.roll(gunneryRoll, gunneryOf(aim, gun, guns.length), {
      craft: craft.id,
      purpose: `fires the ${name} at ${target.name}`,
    });
    referee.emit({
      type: 'fired',
      craft: craft.id,
      target: target.id,
      set: gun.place,
      hit: strike.hit,
    });
    if (strike.hit === 'fumble') referee.note(craft.id, `fumbles, and the ${name} jams`, 'U26');
    suffer(referee, target.id, strike, 'U26');
  }
}

export function fireTurret(referee: Referee, craft: Craft, target: Craft): void {
  const turret = workingTurret(craft);
  if (!turret) return;
  const strike = referee.roll(gunneryRoll, gunneryOf(turretCheck(craft, target), turret, 1), {
    craft: craft.id,
    purpose: `turns the turret on ${target.name}`,
  });
  referee.emit({ type: 'fired', craft: craft.id, target: target.id, set: null, hit: strike.hit });
  suffer(referee, target.id, strike, 'U26');
}

const EVASIONS = {
  decoy: ['drops a decoy', 'U28'],
  dodge: ['gets under way, and sends nothing this round', 'U27'],
} as const;

const ESCAPES: Partial<Record<Strike['hit'], string>> = {
  miss: 'is missed',
  dodged: 'dodges the missile',
  decoyed: 'sees the missile chase the decoy',
};

export function settleMissile(referee: Referee, launch: Launch, evades: boolean): void {
  const { craft, target, rack } = launch;
  const by = evades ? evasionOf(launch) : null;
  if (by) {
    const [text, rule] = EVASIONS[by];
    referee.emit({ type: 'evaded', craft: target.id, by });
    referee.note(target.id, text, rule);
  }
  const { rule, input } = flightOf(launch, evades);
  const strike = referee.roll(rule, input, {
    craft: craft.id,
    purpose: `sends the ${rack.name} after ${target.name}`,
  });
  referee.emit({ type: 'arrived', craft: craft.id, target: target.id, hit: strike.hit });
  const escaped = ESCAPES[strike.hit];
  if (escaped) referee.note(target.id, escaped, rule.number);
  suffer(referee, target.id, strike, rule.number);
}

export function tryStunt(referee: Referee, craft: Craft, target: Craft, stunt: Stunt): boolean {
  const { name, success, failure } = STUNTS[stunt];
  const won = referee.roll(stuntRoll, stuntOf(craft, target, stunt), {
    craft: craft.id,
    purpose: `tries a stunt on ${target.name}: ${name.toLowerCase()}`,
  });
  referee.emit({ type: 'stunted', craft: craft.id, target: target.id, stunt, won });
  referee.note(craft.id, won ? `pulls it off: ${success}` : `fails: ${failure}`, 'U29');
  return won;
}

export function scorch(referee: Referee, craft: Craft, target: Craft): void {
  if (!tryStunt(referee, craft, target, 'scorch')) return;
  const damage = referee.roll(damageRoll, damageOf(SCORCH), {
    craft: craft.id,
    purpose: `plays the exhaust over ${target.name}`,
  });
  suffer(referee, target.id, { hit: 'solid', damage, critical: true }, 'U29');
}
