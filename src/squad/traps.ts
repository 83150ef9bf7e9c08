import { meleeSkill } from '../battle/actions/melee.ts';
import type { Job } from '../battle/mission.ts';
import type { Side } from '../battle/state.ts';
import { ARMOUR } from '../roster/armour.ts';
import { type Arm, armsOf, inSentence } from '../roster/arms.ts';
import {
  type Character,
  levelOf,
  NEW_CHARACTER_POINTS,
  nameOf,
  pointsOf,
  QUALITIES,
  qualityOf,
  SKILLS,
  type Skill,
  weaponSkill,
} from '../roster/character.ts';
import { bestBlade, bladeName } from '../roster/kit.ts';
import { type GunId, type Mechanism, WEAPONS } from '../roster/weapons.ts';
import { hasVacuum, hasZeroG } from '../scenario/deploy.ts';
import type { Scenario } from '../scenario/schema.ts';
import { counted } from '../words/amounts.ts';
import { listed } from '../words/phrases.ts';
import { called, type Finding, type Remark, remarksOn } from './faults.ts';
import type { Squad } from './squad.ts';
import { TABLETOP_SKILLS } from './uses.ts';

/** Judgement, not a rule: the rounds that see a main gun through a short fight. */
const ENOUGH_ROUNDS: Readonly<Record<Mechanism, number>> = {
  manual: 10,
  semi: 15,
  select: 45,
  full: 60,
};
const ENOUGH_WARHEADS = 3;
/** Fewer points than this are loose change. */
const POINTS_WORTH_SPENDING = 4;

export function enoughRounds(id: GunId): number {
  const { class: kind, mechanism } = WEAPONS[id];
  return kind === 'launcher' || kind === 'rocket' ? ENOUGH_WARHEADS : ENOUGH_ROUNDS[mechanism];
}

/** Each thing that he carries, with the skill that works it. */
function toolsOf(character: Character, arms: readonly Arm[]): (readonly [string, Skill])[] {
  const blade = bestBlade(character.kit, arms[0]);
  return [
    ...arms.map(({ id, name }) => [inSentence(name), weaponSkill(id)] as const),
    ...(character.grenades > 0 ? [['grenades', weaponSkill('grenade')] as const] : []),
    ...(blade ? [[bladeName(blade), meleeSkill(blade)] as const] : []),
    ...(character.kit.includes('medkit') ? [['medkit', 'first-aid'] as const] : []),
  ];
}

function* weaponTraps(character: Character): Generator<Finding> {
  const name = called(character);
  const arms = armsOf(character);
  if (arms.length === 0) yield { text: `${name} has no gun.`, rule: 'H1' };
  const tools = toolsOf(character, arms);
  for (const skill of new Set(tools.map(([, each]) => each))) {
    if (levelOf(character, skill) > 0) continue;
    const things = new Set(tools.filter(([, each]) => each === skill).map(([thing]) => thing));
    yield {
      text: `${name} has no ${nameOf(skill)}, so he is untrained with his ${listed([...things])}.`,
      rule: 'Q1',
    };
  }
  for (const [index, { id, name: gun, rounds }] of arms.entries()) {
    if (rounds === 0)
      yield { text: `${name} has no ammunition for his ${inSentence(gun)}.`, rule: 'H3' };
    else if (index === 0 && rounds < enoughRounds(id)) {
      const few = rounds === 1 ? 'one round' : `${rounds} rounds`;
      yield {
        text: `${name} has only ${few} for his ${inSentence(gun)}, and may run dry.`,
        rule: 'H3',
      };
    }
  }
}

/** What the ground has in store. Where no scenario is named, it may have anything. */
interface Ground {
  readonly name?: string;
  readonly vacuum: boolean;
  readonly zeroG: boolean;
}

const ANY_GROUND: Ground = { vacuum: true, zeroG: true };

function* suitTraps(character: Character, ground: Ground): Generator<Finding> {
  if (!ground.vacuum || ARMOUR[character.armour].airtight) return;
  const danger = ground.name
    ? `and ${ground.name} has vacuum: he will pass out in it`
    : 'so he would pass out in vacuum';
  yield { text: `${called(character)} has no airtight suit, ${danger}.`, rule: 'B20' };
}

function* trainingTraps(character: Character, ground: Ground): Generator<Finding> {
  const name = called(character);
  if (ground.zeroG && levelOf(character, 'zero-g-manoeuvres') === 0)
    yield {
      text: `${name} has no Zero-G Manoeuvres, so he will often miss a handhold when he drifts.`,
      rule: 'F9',
    };
  const learned = SKILLS.filter((skill) => levelOf(character, skill) > 0);
  for (const quality of QUALITIES.filter((each) => levelOf(character, each) === 0)) {
    const skills = learned.filter((skill) => qualityOf(skill) === quality).map(nameOf);
    if (skills.length > 0)
      yield {
        text: `${name} has ${listed(skills)} but no ${nameOf(quality)}, so one of his two dice always scores 1.`,
        rule: 'Q5',
      };
  }
  const idle = learned.filter((skill) => TABLETOP_SKILLS.includes(skill));
  if (idle.length > 0)
    yield {
      text: `${name} has ${counted(pointsOf(character, idle), 'point')} in ${listed(idle.map(nameOf))}, for tabletop play only.`,
      rule: 'Q3',
    };
  const unspent = NEW_CHARACTER_POINTS - pointsOf(character);
  if (unspent >= POINTS_WORTH_SPENDING)
    yield { text: `${name} has ${counted(unspent, 'point')} unspent.`, rule: 'Q2' };
}

function soldierTraps(character: Character, ground: Ground): Finding[] {
  return [
    ...weaponTraps(character),
    ...suitTraps(character, ground),
    ...trainingTraps(character, ground),
  ];
}

/** The traps that a change of gear can mend. */
export function gearTraps(character: Character): Finding[] {
  return [...weaponTraps(character), ...suitTraps(character, ANY_GROUND)];
}

/** What is legal in a soldier, but unwise. */
export function trapsOf(character: Character): Finding[] {
  return soldierTraps(character, ANY_GROUND);
}

function* consoleTraps({ soldiers }: Squad, scenario: Scenario, side?: Side): Generator<Finding> {
  const jobs: (Job & { readonly label: string; readonly sides: readonly Side[] })[] = [
    ...scenario.objectives.filter((objective) => objective.kind === 'console'),
    ...scenario.switches.flatMap(({ label, console }) => (console ? { label, ...console } : [])),
  ];
  for (const { label, skill, sides } of jobs) {
    const isTheirs = side === undefined || sides.includes(side);
    if (isTheirs && soldiers.every((soldier) => levelOf(soldier, skill) === 0))
      yield { text: `Nobody has ${nameOf(skill)}, which “${label}” calls for.`, rule: 'A11' };
  }
}

/** What is unwise in a squad: anywhere, or in one scenario, on one side of it or on either. */
export function squadTraps(squad: Squad, scenario?: Scenario, side?: Side): Remark[] {
  const ground = scenario
    ? { name: scenario.name, vacuum: hasVacuum(scenario), zeroG: hasZeroG(scenario) }
    : ANY_GROUND;
  const ofAll = scenario ? consoleTraps(squad, scenario, side) : [];
  return remarksOn(squad, (soldier) => soldierTraps(soldier, ground), ofAll);
}
