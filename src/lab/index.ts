import type { PublicRule } from './public-rule.ts';
import { ROLL_UNDER_ATTACKS } from './rules/2d6-attacks.ts';
import { ROLL_UNDER_CHECKS } from './rules/2d6-checks.ts';
import { DOGFIGHT_RULES } from './rules/2d6-dogfights.ts';
import { EXPERIENCE, LASTING_INJURY } from './rules/after-battle.ts';
import { D20_ATTACKS } from './rules/d20-attacks.ts';
import { D20_CHECKS } from './rules/d20-checks.ts';
import { FUSED_RULES } from './rules/fused.ts';
import { QUALITY_ATTACKS } from './rules/quality-attacks.ts';
import { QUALITY_DAMAGE } from './rules/quality-damage.ts';
import { QUALITY_NERVES } from './rules/quality-nerves.ts';
import { SHIPS_GUNS } from './rules/quality-ships.ts';
import { QUALITY_SHOTS } from './rules/quality-shots.ts';
import { QUALITY_TASKS } from './rules/quality-tasks.ts';

export const PUBLIC_RULES: readonly PublicRule[] = [
  ...FUSED_RULES,
  ...D20_ATTACKS,
  ...D20_CHECKS,
  LASTING_INJURY,
  ...QUALITY_SHOTS,
  ...QUALITY_ATTACKS,
  ...QUALITY_DAMAGE,
  ...QUALITY_NERVES,
  ...QUALITY_TASKS,
  EXPERIENCE,
  ...SHIPS_GUNS,
  ...ROLL_UNDER_ATTACKS,
  ...ROLL_UNDER_CHECKS,
  ...DOGFIGHT_RULES,
];

export function findRule(id: string): PublicRule | undefined {
  return PUBLIC_RULES.find((rule) => rule.id === id);
}
