import { type Brawling, carriedBlade, meleeSkill } from '../../../battle/actions/melee.ts';
import { earnPoint } from '../../../battle/experience.ts';
import { callOf } from '../../../dice/call.ts';
import { oddsOf } from '../../../dice/odds.ts';
import type { BladeId } from '../../../roster/kit.ts';
import { meleeAssault } from '../rules/attack.ts';
import { contestOf, type MeleeKind, prepareCloseCombat } from '../rules/close-combat.ts';
import { physiqueDie } from '../rules/dice.ts';
import { ARMOUR_DIE } from '../rules/gear.ts';
import { taskRoll } from '../tasks.ts';
import { consciousnessLine, damageLine } from './breakdown.ts';
import { casualtyOutcomes, strikeSoldier } from './casualties.ts';
import { constitutionOf, type QualitySheet } from './sheet.ts';

function kindOf(weapon: BladeId | 'unarmed'): MeleeKind {
  if (weapon === 'unarmed') return 'none';
  return weapon === 'power-blade' ? 'power' : 'melee';
}

/** Close combat (Q25). */
export const QUALITY_BRAWLING: Brawling<QualitySheet> = {
  rule: 'Q25',
  help: 'Strike a neighbour. Each of two dice that beats his defence is an impact die. No recoil.',
  bladeOf: carriedBlade,
  swing({ attacker, target, weapon }) {
    const { character, sheet } = attacker;
    const skill = meleeSkill(weapon);
    const contest = contestOf(character, target.character, weapon, sheet.wounds);
    const facts = {
      strength: physiqueDie(character, sheet.wounds),
      armour: ARMOUR_DIE[target.character.armour],
      weapon: kindOf(weapon),
    };
    const combat = prepareCloseCombat(contest, facts.strength, facts.armour, facts.weapon);
    const input = { ...combat, victim: constitutionOf(target) };
    const odds = oddsOf(meleeAssault, input);
    return {
      prospect: {
        soldier: target.id,
        when: 'now',
        outcomes: casualtyOutcomes(target, odds, false),
        breakdown: () => ({
          cover: 'Ignores cover',
          rolls: [
            taskRoll(contest, skill, 'Q25'),
            damageLine({ ...combat, firepower: 1, multiplier: 1 }, 'For each that does', 'none'),
            consciousnessLine(input.victim),
          ],
          calls: [callOf(meleeAssault, input, facts)],
        }),
      },
      resolve(referee) {
        const purpose = `strikes at ${target.character.name}`;
        const casualty = referee.roll(meleeAssault, input, {
          soldier: attacker.id,
          against: target.id,
          purpose,
          facts,
        });
        if (casualty.result === 'major') earnPoint(referee, attacker.id, skill);
        strikeSoldier(referee, { attacker, target, cover: null, odds, isFire: false }, casualty);
      },
    };
  },
};
