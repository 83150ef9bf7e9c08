import { type Brawling, carriedBlade, meleeSkill } from '../../battle/actions/melee.ts';
import { earnPoint } from '../../battle/experience.ts';
import { outcomesOf } from '../../battle/prospect.ts';
import { callOf } from '../../dice/call.ts';
import { mapOdds, oddsOf } from '../../dice/odds.ts';
import { bodyDiagram, severityRoll } from '../d20/breakdown.ts';
import { exposureOf } from '../d20/exposure.ts';
import { UNGUARDED } from '../d20/rules/location.ts';
import type { ShotResult } from '../d20/rules/shot.ts';
import { taskRoll } from '../quality/tasks.ts';
import { GUNPLAY } from './gunplay.ts';
import { harmLegend, inflict } from './harm.ts';
import { melee, prepareMelee } from './rules/melee.ts';
import { type Harm, verdictOf } from './rules/shot.ts';
import type { Sheet } from './sheet.ts';

const WORST_FIRST: readonly ShotResult[] = ['mortal', 'severe', 'light', 'none'];

export function worstOf(blows: readonly ShotResult[]): Harm {
  return {
    result: WORST_FIRST.find((result) => blows.includes(result)) ?? 'miss',
    suppressed: blows.length > 0,
  };
}

/** Quality Dice's contest, with Hard d20's wounds (F10). */
export const FUSED_BRAWLING: Brawling<Sheet> = {
  rule: 'F10',
  help: 'Strike a neighbour. Each of two dice that beats his defence is a wound roll. No recoil.',
  remark: 'Two blows may land. The bar shows the worse.',
  exposure: exposureOf(GUNPLAY),
  bladeOf: carriedBlade,
  swing({ attacker, target, weapon }) {
    const skill = meleeSkill(weapon);
    const input = prepareMelee(attacker.character, target.character, weapon);
    const facts = { blade: weapon, armour: target.character.armour };
    const odds = mapOdds(oddsOf(melee, input), worstOf);
    return {
      prospect: {
        soldier: target.id,
        when: 'now',
        outcomes: outcomesOf(odds, harmLegend(target), verdictOf),
        breakdown: () => ({
          cover: 'Ignores cover',
          body: bodyDiagram(UNGUARDED),
          rolls: [taskRoll(input.contest, skill, 'Q25'), severityRoll(input.wound)],
          calls: [callOf(melee, input, facts)],
        }),
      },
      resolve(referee) {
        const purpose = `strikes at ${target.character.name}`;
        const blows = referee.roll(melee, input, {
          soldier: attacker.id,
          against: target.id,
          purpose,
          facts,
        });
        if (blows.length > 1) earnPoint(referee, attacker.id, skill);
        inflict(referee, { attacker, target, skill, cover: null, odds }, worstOf(blows), blows);
      },
    };
  },
};
