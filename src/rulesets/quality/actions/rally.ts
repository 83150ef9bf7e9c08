import type { Action, Situation } from '../../../battle/action.ts';
import { refuse } from '../../../battle/command.ts';
import { type Legend, outcomesOf, type Prospect, type RollLine } from '../../../battle/prospect.ts';
import type { Referee } from '../../../battle/referee.ts';
import type { Soldier, SoldierId, Turn } from '../../../battle/state.ts';
import { callOf } from '../../../dice/call.ts';
import { oddsOf } from '../../../dice/odds.ts';
import { changeNerves, type Nerves, suppressionAfter } from '../nerves.ts';
import { heroically } from '../restraint.ts';
import { dieOf } from '../rules/dice.ts';
import { leadershipOf, type RallyInput, rally } from '../rules/nerves.ts';
import { isInCover } from '../shelter.ts';

export function rallyOf({ character }: Soldier<unknown>): RallyInput {
  return { quality: dieOf(character, 'combat'), leadership: leadershipOf(character) };
}

type Recovery = 'none' | 'some' | 'all';

export function recoveryLegend(suppression: number): Legend<Recovery> {
  return {
    none: { label: 'No change', tone: 'neutral' },
    some: { label: 'Less suppressed', tone: 'suppression', pin: -1 },
    all: { label: 'Rallied', tone: 'good', pin: -suppression },
  };
}

export function recovery(removed: number, suppression: number): Recovery {
  if (removed === 0) return 'none';
  return removed >= suppression ? 'all' : 'some';
}

export function rallyRoll(input: RallyInput): RollLine {
  const { quality, leadership } = input;
  return {
    dice: [quality],
    headline: `Beat Leadership ${leadership}`,
    detail: `over ${leadership} removes 1, over ${2 * leadership} 2, over ${3 * leadership} 3`,
    rule: 'Q21',
  };
}

/** Takes off the suppressions that a rally removed (Q21). */
export function takeRally(referee: Referee<Nerves>, id: SoldierId, removed: number): void {
  const soldier = referee.soldier(id);
  if (removed === 0) {
    referee.note(id, { cue: 'falter', label: 'No rally', text: 'stays suppressed', rule: 'Q21' });
    return;
  }
  const suppression = suppressionAfter(soldier.sheet.suppression, -removed);
  changeNerves(referee, id, { suppression });
  const [label, text] =
    suppression === 0
      ? ['Rallied', 'rallies']
      : ['Recovering', `recovers a little, with ${suppression} suppression left`];
  referee.note(id, { cue: 'rally', label, text, rule: 'Q21' });
}

/** Rallying. `pay` says what it costs, and how to tell the player. */
export function rallyAction<Sheet extends Nerves>(
  pay: (situation: Situation<Sheet>) => { readonly turn: Turn; readonly remark: string },
): Action<Sheet> {
  return {
    id: 'rally',
    name: 'Rally',
    help: 'Roll Combat against Leadership to shake off suppression. Only in cover.',
    rule: 'Q21',
    purpose: 'rally',
    aimedAt: 'self',
    offered: ({ soldier }) => soldier.pinned,
    barred: ({ view, soldier }) =>
      soldier.character.hero || isInCover(view, soldier)
        ? null
        : refuse('no-cover', 'He must be in cover from every enemy in sight to rally.'),
    plan(situation) {
      const { view, soldier } = situation;
      const { suppression } = soldier.sheet;
      const input = rallyOf(soldier);
      const prospect: Prospect = {
        soldier: soldier.id,
        when: 'now',
        outcomes: outcomesOf(oddsOf(rally, input), recoveryLegend(suppression), (removed) =>
          recovery(removed, suppression),
        ),
        breakdown: () => ({ rolls: [rallyRoll(input)], calls: [callOf(rally, input)] }),
      };
      const plan = {
        title: 'Rally',
        after: soldier,
        ...pay(situation),
        prospects: [prospect],
        perform(referee: Referee<Sheet>): void {
          const occasion = { soldier: soldier.id, purpose: 'tries to rally' };
          takeRally(referee, soldier.id, referee.roll(rally, input, occasion));
        },
      };
      return isInCover(view, soldier) ? plan : heroically(plan, plan.turn);
    },
  };
}
