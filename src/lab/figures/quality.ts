import type { Rule } from '../../dice/rule.ts';
import { nerveRoll } from '../../rulesets/fused/rules/nerve.ts';
import {
  consciousness,
  damage,
  heavyDamage,
  oneImpact,
  woundsText,
} from '../../rulesets/quality/rules/damage.ts';
import { shownBy } from '../../rulesets/quality/rules/dice.ts';
import { fireRoll, lockOn } from '../../rulesets/quality/rules/fire.ts';
import {
  advanceCheck,
  communicateCheck,
  moraleCheck,
  override,
  type ResolveInput,
  rally,
} from '../../rulesets/quality/rules/nerves.ts';
import { beamDie, gunnerThrow, salvoDie } from '../../rulesets/quality/rules/ships-guns.ts';
import { beats, task } from '../../rulesets/quality/rules/task.ts';
import { impactMultiplier, penetration } from '../../rulesets/quality/rules/vehicle.ts';
import { CONSCIOUSNESS, OVERRIDES, PASS_OR_FAIL } from '../legends.ts';
import { type Drawing, drawing, harmMark, type Mark, type Thrown } from './figure.ts';

/** Some dice, with the faces that were rolled for those that have none yet. */
function fallen(dice: readonly Thrown[], faces: readonly number[]): Thrown[] {
  const shown = shownBy(
    dice.map(({ sides }) => sides ?? 0),
    faces,
  );
  return dice.map((die, place) => ({ face: shown[place], ...die }));
}

function worth({ face = 1, times = 1 }: Thrown): number {
  return face * times;
}

/** Says of each die whether it beats the highest that opposes it. */
function contest(dice: readonly Thrown[], faces: readonly number[]): Thrown[] {
  const all = fallen(dice, faces);
  const opposing = all.filter(({ opposes }) => opposes);
  const bar = Math.max(...opposing.map(worth));
  const verdictOn = (die: Thrown): Mark | undefined => {
    if (die.opposes) return worth(die) < bar ? { label: 'ignored', tone: 'neutral' } : undefined;
    if (beats(worth(die), bar)) return { label: `beats ${bar}`, tone: 'good' };
    return { label: worth(die) === bar ? 'ties, so loses' : `loses to ${bar}`, tone: 'severe' };
  };
  return all.map((die) => ({ ...die, verdict: verdictOn(die) }));
}

function own(name: string, sides: number, times?: number): Thrown {
  return { name, sides, times };
}

function against(name: string, sides: number, times?: number): Thrown {
  return { name, sides, times, opposes: true };
}

function coverDie(size: number): Thrown[] {
  return size === 0 ? [] : [against('Cover', size)];
}

function resolve(rule: Rule<ResolveInput, 'pass' | 'fail'>, title: string): Drawing {
  return drawing(rule, () => ({ title, mark: (outcome) => PASS_OR_FAIL[outcome] }));
}

function volleyDie(rule: typeof beamDie, title: string): Drawing {
  return drawing(rule, ({ thrown, difficulty }, faces) => ({
    title,
    parts: ['Follow-up'],
    dice: contest(
      [
        ...thrown.map((face) => ({ name: 'Gunner', sides: null, face })),
        against('Difficulty', difficulty),
      ],
      faces,
    ),
  }));
}

export const QUALITY_DRAWINGS: readonly Drawing[] = [
  drawing(task, ({ quality, skill, difficulty }, faces) => ({
    title: 'Opposed roll',
    dice: contest(
      [own('Quality', quality), own('Skill', skill), against('Against', difficulty)],
      faces,
    ),
  })),
  drawing(fireRoll, ({ quality, skill, range, cover, guided }, faces) => ({
    title: 'Fire',
    dice: contest(
      [
        own('Combat', quality),
        own('Skill', skill),
        against(guided ? 'ECM' : 'Range', range),
        ...coverDie(cover),
      ],
      faces,
    ),
  })),
  drawing(nerveRoll, ({ quality, range, cover }, faces) => ({
    title: 'Nerve roll',
    dice: contest([own('Combat', quality), against('Range', range), ...coverDie(cover)], faces),
  })),
  drawing(lockOn, ({ guidance, ecm }, faces) => ({
    title: 'Lock on',
    dice: contest([own('Guidance', guidance), against('ECM', ecm)], faces),
  })),
  drawing(damage, ({ armour, firepowerDie }, faces) => ({
    title: 'Armour',
    dice: fallen(
      [own('Armour', armour), ...(firepowerDie ? [own('Firepower', firepowerDie)] : [])],
      faces,
    ),
  })),
  drawing(oneImpact, ({ impact, multiplier, armourRoll }, faces) => ({
    title: 'Impact',
    dice: contest(
      [
        own('Impact', impact, multiplier),
        { name: 'Armour', sides: null, face: armourRoll, opposes: true },
      ],
      faces,
    ),
    mark: (wounds) => harmMark(woundsText(wounds), wounds),
  })),
  drawing(heavyDamage, ({ armour, impact, multiplier }, faces) => ({
    title: 'Impact',
    dice: contest([against('Armour', armour), own('Impact', impact, multiplier)], faces),
  })),
  drawing(penetration, (hit, faces) => ({
    title: 'Impact',
    dice: contest(
      [
        against('Armour', hit.armour, hit.armourMultiplier),
        own('Impact', hit.impact, impactMultiplier(hit)),
      ],
      faces,
    ),
  })),
  drawing(consciousness, () => ({
    title: 'Staying conscious',
    mark: (state) => CONSCIOUSNESS[state],
  })),
  drawing(rally, () => ({
    title: 'Rally',
    mark: (removed) => ({
      label: removed ? `Removes ${removed}` : 'No rally',
      tone: (['neutral', 'light', 'suppression'] as const)[removed] ?? 'good',
    }),
  })),
  drawing(override, () => ({ title: 'Acting under fire', mark: (outcome) => OVERRIDES[outcome] })),
  resolve(advanceCheck, 'Leaving cover'),
  resolve(moraleCheck, 'Morale'),
  resolve(communicateCheck, 'The speaker'),
  drawing(gunnerThrow, ({ quality, skill }, faces) => ({
    title: 'The gunner',
    dice: fallen([own('Starcraft', quality), own('Skill', skill)], faces),
  })),
  volleyDie(beamDie, 'Beam die'),
  volleyDie(salvoDie, 'Missile'),
];
