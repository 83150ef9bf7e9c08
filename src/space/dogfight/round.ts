import { skillRoll } from '../../rulesets/2d6/rules/check.ts';
import { initiativeCheck, tieRank } from './checks.ts';
import { judgeRound } from './ending.ts';
import type { Task } from './events.ts';
import {
  type Craft,
  type Dogfight,
  enemiesOf,
  isStill,
  mayAttack,
  pilotsIn,
  quarryOf,
  type Referee,
  speedOf,
} from './state.ts';
import { STANCES } from './tables.ts';

export function beginRound(referee: Referee): Task[] {
  referee.emit({ type: 'roundBegan', round: referee.state().round + 1 });
  const orders = pilotsIn(referee.state()).map(({ id }): Task => ({ kind: 'orders', craft: id }));
  return [...orders, { kind: 'reveal' }];
}

function ordersText(state: Dogfight, craft: Craft): string {
  const { burns, stance } = craft.orders;
  const speed = `${speedOf(craft)} m/s${burns ? ' on afterburner' : ''}`;
  const hasChoice = mayAttack(craft) && enemiesOf(state, craft).length > 1;
  const after = hasChoice ? `, after ${quarryOf(state, craft).name}` : '';
  return `flies at ${speed}, stance ${STANCES[stance].name.toLowerCase()}${after}`;
}

/** Those who may attack, from the best pass down. One alone need not roll (U21). */
function initiative(referee: Referee): Craft[] {
  const state = referee.state();
  const attackers = pilotsIn(state).filter(mayAttack);
  if (attackers.length < 2) return attackers;
  const order = attackers
    .map((craft) => {
      const occasion = { craft: craft.id, purpose: 'rolls for initiative' };
      return { craft, pass: referee.roll(skillRoll, initiativeCheck(craft), occasion).pass };
    })
    .sort((a, b) => b.pass - a.pass || tieRank(state, b.craft) - tieRank(state, a.craft))
    .map(({ craft }) => craft);
  referee.note(null, `Initiative: ${order.map(({ name }) => name).join(', then ')}`, 'U21');
  return order;
}

export function reveal(referee: Referee): Task[] {
  referee.emit({ type: 'revealed', orders: referee.state().craft.map(({ sealed }) => sealed) });
  const state = referee.state();
  for (const craft of pilotsIn(state)) referee.note(craft.id, ordersText(state, craft), 'U22');
  const order = initiative(referee);
  const turns = (kind: 'attack' | 'launch'): Task[] => order.map(({ id }) => ({ kind, craft: id }));
  return [...turns('attack'), ...turns('launch'), { kind: 'close' }];
}

/** A round of full defence clears his jams, and mends his oldest fault (U30). */
function mend(referee: Referee, { id, faults: [system], jammed }: Craft): void {
  if (jammed.length > 0) {
    referee.emit({ type: 'unjammed', craft: id });
    referee.note(id, 'clears the jam', 'U30');
  }
  if (!system) return;
  referee.emit({ type: 'repaired', craft: id, system });
  referee.note(id, `gets the ${system} working again`, 'U30');
}

export function closeRound(referee: Referee): Task[] {
  const state = referee.state();
  for (const craft of pilotsIn(state)) {
    if (!mayAttack(craft)) mend(referee, craft);
    const isLocking = craft.sheet.racks.some(
      ({ lock }, place) => lock > 1 && craft.missiles[place],
    );
    const lost = enemiesOf(state, craft).find(
      ({ id }) => craft.locks[id] && !craft.holds.includes(id),
    );
    if (isLocking && lost) referee.note(craft.id, `loses the lock on ${lost.name}`, 'U27');
  }
  for (const { id, sent, sheet } of state.craft.filter(isStill)) {
    referee.emit({ type: 'sent', craft: id });
    referee.note(id, `has sent ${sent + 1} of the ${sheet.message} parts of its message`, 'U30');
  }
  referee.emit({ type: 'closed' });
  judgeRound(referee);
  return referee.state().result ? [] : beginRound(referee);
}
