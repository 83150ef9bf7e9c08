import { blastRoll, breakage, contest, resistance } from '../../rulesets/2d6/rules/attack.ts';
import { skillRoll } from '../../rulesets/2d6/rules/check.ts';
import { damageRoll, moreDice } from '../../rulesets/2d6/rules/damage.ts';
import { criticalHit, decoy, gunneryRoll, manoeuvre } from '../../rulesets/2d6/rules/dogfight.ts';
import { knockout, poison } from '../../rulesets/2d6/rules/injury.ts';
import { GRADES } from '../legends.ts';
import { type Drawing, drawing, either } from './figure.ts';

export const ROLL_UNDER_DRAWINGS: readonly Drawing[] = [
  drawing(skillRoll, ({ modifiers }) => ({
    title: 'Skill roll',
    modifiers,
    mark: ({ grade }) => GRADES[grade],
  })),
  drawing(contest, () => ({ parts: ['The attack'] })),
  drawing(resistance, ({ defence }) => ({
    title: 'Pass against pass',
    parts: [`His ${defence.kind}`],
    isSummary: true,
  })),
  drawing(blastRoll, () => ({ title: 'In the blast', parts: ['His dodge'], isSummary: true })),
  drawing(breakage, () => ({ title: 'Breakage', mark: either('Breaks', 'Holds', 'severe') })),
  drawing(damageRoll, ({ modifiers }) => ({ title: 'Damage', modifiers })),
  drawing(moreDice, () => ({ title: 'More damage dice' })),
  drawing(knockout, () => ({ title: 'A heavy hit', parts: ['Endurance roll'] })),
  drawing(poison, () => ({ title: 'Poison', parts: ['Endurance roll'] })),
  drawing(manoeuvre, () => ({ parts: ['The attacker', 'The defender'] })),
  drawing(gunneryRoll, () => ({ parts: ['Gunnery'] })),
  drawing(criticalHit, () => ({
    title: 'Critical hit',
    mark: either('Critical', 'None', 'severe'),
  })),
  drawing(decoy, () => ({ parts: ['The missile', 'The decoy'] })),
];
