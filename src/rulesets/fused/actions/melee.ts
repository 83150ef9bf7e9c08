import { type Action, afterAction, type Option, type Situation } from '../../../battle/action.ts';
import { hasOption, refuse } from '../../../battle/command.ts';
import { outcomesOf } from '../../../battle/prospect.ts';
import { enemiesOf, isFighting, type Soldier } from '../../../battle/state.ts';
import { chanceThat, oddsOf } from '../../../dice/odds.ts';
import { withinArmsReach } from '../../../grid/board.ts';
import { bestBlade } from '../../../roster/kit.ts';
import { withBody } from '../../d20/body.ts';
import { bodyDiagram, severityRoll } from '../../d20/breakdown.ts';
import { comesUp } from '../../d20/firing.ts';
import { UNGUARDED } from '../../d20/rules/location.ts';
import type { ShotResult } from '../../d20/rules/shot.ts';
import { earnPoint, rememberAttacker } from '../../quality/nerves.ts';
import { taskRoll } from '../../quality/tasks.ts';
import { GUNPLAY } from '../gunplay.ts';
import { harmLegend, impactOf, suppress, wound } from '../harm.ts';
import { melee, prepareMelee } from '../rules/melee.ts';
import { verdictOf } from '../rules/shot.ts';
import type { Sheet } from '../sheet.ts';

const BARE_HANDS: Option = {
  id: 'unarmed',
  name: 'Bare hands',
  help: 'Fight with Physique and Unarmed Combat, not the blade.',
};

const WORST_FIRST: readonly ShotResult[] = ['mortal', 'severe', 'light', 'none'];

function worstOf(blows: readonly ShotResult[]): ShotResult {
  return WORST_FIRST.find((result) => blows.includes(result)) ?? 'miss';
}

function opponents({ view, soldier }: Situation<Sheet>): Soldier<Sheet>[] {
  return enemiesOf(view, soldier.side).filter(({ at }) =>
    withinArmsReach(view.board, soldier.at, at),
  );
}

/** Close combat with a neighbour (F10). */
export const meleeAction: Action<Sheet> = {
  id: 'melee',
  name: 'Melee',
  help: 'Strike a neighbour. Each of two dice that beats his defence is a wound roll. No recoil.',
  rule: 'F10',
  purpose: 'melee',
  aimedAt: 'enemy',
  offered: (situation) => opponents(situation).length > 0,
  options: ({ soldier }) => (bestBlade(soldier.character.kit) ? [BARE_HANDS] : []),
  orders: (situation) => opponents(situation).map(({ id }) => ({ target: id })),
  plan(situation, order) {
    const { view, soldier, turn } = situation;
    const target = opponents(situation).find(({ id }) => id === order.target);
    if (!target) return refuse('out-of-reach', 'That enemy is not beside him.');
    const weapon =
      (!hasOption(order, BARE_HANDS.id) && bestBlade(soldier.character.kit)) || 'unarmed';
    const skill = weapon === 'unarmed' ? 'unarmed-combat' : 'melee';
    const input = prepareMelee(soldier.character, target.character, weapon);
    const odds = oddsOf(melee, input);
    return {
      title: 'Melee',
      after: withBody(soldier, { exposed: true }),
      turn: afterAction(turn),
      prospects: [
        {
          soldier: target.id,
          when: 'now',
          outcomes: outcomesOf(odds, harmLegend(target), (blows) =>
            verdictOf({ result: worstOf(blows), suppressed: blows.length > 0 }),
          ),
          breakdown: () => ({
            cover: 'Ignores cover',
            body: bodyDiagram(UNGUARDED),
            rolls: [taskRoll(input.contest, skill, 'Q25'), severityRoll(input.wound)],
          }),
        },
      ],
      line: { from: soldier.at, to: target.at },
      remark: 'Two blows may land. The bar shows the worse.',
      perform(referee) {
        if (!comesUp(GUNPLAY, referee, soldier.id)) return;
        const now = referee.soldier(target.id);
        referee.emit({ type: 'swung', soldier: soldier.id, weapon, toward: target.at });
        // A reaction shot's recoil may have carried him out of reach.
        if (!isFighting(now) || !withinArmsReach(view.board, soldier.at, now.at)) return;
        const purpose = `strikes at ${target.character.name}`;
        const blows = referee.roll(melee, input, {
          soldier: soldier.id,
          against: target.id,
          purpose,
        });
        referee.emit({
          type: 'struck',
          soldier: target.id,
          attacker: soldier.id,
          cover: null,
          impact: impactOf(worstOf(blows)),
          hitChance: chanceThat(odds, (landed) => landed.length > 0),
        });
        rememberAttacker(referee, target.id, soldier.id);
        if (blows.length > 1) earnPoint(referee, soldier.id, skill);
        for (const result of blows)
          wound(referee, target.id, result, { soldier: soldier.id, skill });
        if (blows.length > 0) suppress(referee, target.id, 'F3');
      },
    };
  },
};
