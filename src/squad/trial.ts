import type { Purpose, Situation } from '../battle/action.ts';
import { type Choice, choicesOf, optionsOf, suppose } from '../battle/check.ts';
import { type Effect, expected, type Prospect } from '../battle/prospect.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { revised } from '../battle/state.ts';
import type { Summary } from '../battle/summary.ts';
import { remembering } from '../memo/by-key.ts';
import { lasting } from '../memo/lasting.ts';
import { armsOf, describeArm } from '../roster/arms.ts';
import { NO_GEAR } from '../roster/bare.ts';
import type { CarriedWeapon, Character } from '../roster/character.ts';
import { type BladeId, bestBlade, bladeName } from '../roster/kit.ts';
import { roundsWith } from '../roster/load.ts';
import { WEAPONS, type WeaponId } from '../roster/weapons.ts';
import { onRange, STANDARD_SOLDIER, TARGET } from './range.ts';

/** One way to attack on the range, with the odds that a battle would give it. */
export interface Trial {
  /** Such as "Carbine (silencer)" or "Melee". */
  readonly gun: string;
  /** The action's name, and any option that makes it deadlier, such as "Burst, EM assist". */
  readonly mode: string;
  readonly prospect: Prospect;
  readonly effect: Effect;
}

export interface FireTrial extends Trial {
  readonly weapon: WeaponId;
  /** Its place among the weapons that he carries, or null for a grenade. */
  readonly place: number | null;
}

const BESIDE_SHOOTER = { x: 0, y: 2 };

function choicesFor(ruleset: Ruleset, situation: Situation, ...purposes: Purpose[]): Choice[][] {
  return ruleset.actions
    .filter(({ purpose }) => purposes.includes(purpose))
    .map((action) => choicesOf(action, situation));
}

type Attack = Pick<FireTrial, 'mode' | 'prospect' | 'effect'>;

/** Each attack that is open to him, with the options that make it deadliest. */
function attacksOf(ruleset: Ruleset, situation: Situation): Attack[] {
  const attackOf = ({ action, command, plan }: Choice): Attack[] => {
    const prospect = plan.prospects?.find(({ soldier }) => soldier === TARGET);
    const options = optionsOf(action, situation).filter(({ id }) => command.options?.includes(id));
    const mode = [action, ...options].map(({ name }) => name).join(', ');
    return prospect ? [{ mode, prospect, effect: expected(prospect.outcomes) }] : [];
  };
  return choicesFor(ruleset, situation, 'shot', 'cone', 'blast').flatMap((choices) =>
    choices
      .flatMap(attackOf)
      .toSorted((a, b) => b.effect.harm - a.effect.harm)
      .slice(0, 1),
  );
}

const rememberAttacks = lasting(remembering<readonly (readonly Attack[])[]>());

/** The attacks of what he holds, and then of its underbarrel. A shop asks for the same ones often. */
function attacksOn(
  ruleset: Ruleset,
  shooter: Character,
  target: Character,
): readonly (readonly Attack[])[] {
  const nameless = [shooter, target].map((each) => ({ ...each, name: '' }));
  return rememberAttacks(JSON.stringify([ruleset.id, nameless]), () => {
    const first = onRange(ruleset, shooter, target);
    const swaps = choicesFor(ruleset, first, 'swap').flat();
    const situations = [first, ...swaps.map(({ plan }) => suppose(first, plan))];
    return situations.map((situation) => attacksOf(ruleset, situation));
  });
}

function gunTrials(
  character: Character,
  ruleset: Ruleset,
  { id, mods }: CarriedWeapon,
  place: number,
): FireTrial[] {
  const loaded = {
    ...character,
    ...NO_GEAR,
    armour: character.armour,
    weapons: [{ id, mods, rounds: roundsWith(id, 1) }],
  };
  const attacks = attacksOn(ruleset, loaded, STANDARD_SOLDIER);
  return armsOf(loaded).flatMap((arm, index) =>
    (attacks[index] ?? []).map((attack) => ({
      weapon: arm.id,
      place,
      gun: describeArm(arm),
      ...attack,
    })),
  );
}

function grenadeTrials(character: Character, ruleset: Ruleset): FireTrial[] {
  const thrower = { ...character, ...NO_GEAR, armour: character.armour, grenades: 1 };
  const [attacks = []] = attacksOn(ruleset, thrower, STANDARD_SOLDIER);
  return attacks.map((attack) => ({
    weapon: 'grenade',
    place: null,
    gun: WEAPONS.grenade.name,
    ...attack,
  }));
}

/** Each of his guns, loaded, in each of its modes against the standard target. Grenades come last. */
export function fireTrials(character: Character, ruleset: Ruleset): FireTrial[] {
  return [
    ...character.weapons.flatMap((weapon, place) => gunTrials(character, ruleset, weapon, place)),
    ...(character.grenades > 0 ? grenadeTrials(character, ruleset) : []),
  ];
}

/** His blow at the standard target, with his best blade or else his bare hands. */
export function blowTrial(character: Character, ruleset: Ruleset): Trial {
  const apart = onRange(ruleset, character, STANDARD_SOLDIER);
  const soldiers = apart.view.soldiers.map((each) =>
    each.id === TARGET ? revised(each, { at: BESIDE_SHOOTER }) : each,
  );
  const situation = { ...apart, view: { ...apart.view, soldiers } };
  const choice = choicesFor(ruleset, situation, 'melee')[0]?.find(
    ({ command }) => !command.options,
  );
  const prospect = choice?.plan.prospects?.[0];
  if (!prospect) throw new Error(`${ruleset.id} gives him no blow`);
  const blade = bladeOf(character);
  return {
    gun: choice.action.name,
    mode: blade ? bladeName(blade) : 'bare hands',
    prospect,
    effect: expected(prospect.outcomes),
  };
}

export function bladeOf(character: Character): BladeId | undefined {
  return bestBlade(character.kit, armsOf(character)[0]);
}

/** The standard attacker's shot at him, which shows what his armour buys. */
export function hitTrial(character: Character, ruleset: Ruleset): FireTrial {
  const target = { ...character, ...NO_GEAR, armour: character.armour };
  const attack = attacksOn(ruleset, STANDARD_SOLDIER, target)[0]?.[0];
  if (!attack) throw new Error(`${ruleset.id} gives the standard attacker no shot`);
  return { weapon: 'assault-rifle', place: 0, gun: WEAPONS['assault-rifle'].name, ...attack };
}

/** His sheet under a ruleset, as a battle begins. */
export function summaryOf(character: Character, ruleset: Ruleset): Summary {
  return ruleset.summary(onRange(ruleset, character, STANDARD_SOLDIER).soldier);
}
