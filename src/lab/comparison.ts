import type { Plan } from '../battle/action.ts';
import { changed } from '../battle/apply.ts';
import { check, offeredActions, situationOf } from '../battle/check.ts';
import { isRefusal, type Refusal, refuse } from '../battle/command.ts';
import { open } from '../battle/execute.ts';
import type { Outcome } from '../battle/prospect.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { type View, viewOf } from '../battle/view.ts';
import { scriptedFaces } from '../dice/generator.ts';
import { TERRAIN } from '../grid/terrain.ts';
import { weaponSkill } from '../roster/character.ts';
import { RULESETS } from '../rulesets/index.ts';
import { deploy } from '../scenario/deploy.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Scenario } from '../scenario/schema.ts';
import { SCENARIO_FORMAT } from '../scenario/schema.ts';
import { inWords } from '../words/amounts.ts';
import { idAsLabel } from '../words/phrases.ts';
import { type Given, readInputs } from './given.ts';
import { flag, grouped, type Inputs, LabError, oneOf, optional, whole } from './inputs.ts';
import { GUN, WORN, ZERO_G } from './rules/common.ts';

const COVERS = ['none', 'crate', 'cargo', 'barrier', 'console'] as const;

function coverName(id: (typeof COVERS)[number]): string {
  const cover = id === 'none' ? null : TERRAIN[id].cover;
  return cover ? `${idAsLabel(id)}: ${cover.extent}, ${cover.soft ? 'soft' : 'hard'}` : 'None';
}

const INPUTS = {
  ...grouped('Shooter', {
    weapon: GUN,
    mode: optional(oneOf('Mode', ['single', 'burst']), 'single'),
    squares: whole('Range, in squares', [1, 100], [1, 40]),
    combat: whole('Combat level', [0, 5]),
    skill: whole('Weapon skill level', [0, 5]),
    aimed: flag('Aimed'),
    zeroG: ZERO_G,
  }),
  ...grouped('Target', {
    armour: WORN,
    cover: optional(oneOf('Cover', COVERS, coverName), 'none'),
    physique: whole('Physique level', [0, 5]),
    exposed: flag('Exposed by firing', true),
    hero: flag('A hero'),
    dodges: flag('Stands ready to dodge'),
  }),
};

type Duel = typeof INPUTS extends Inputs<infer Values> ? Values : never;

/** One shot, written down once as soldiers are, for every ruleset to read (B21). */
export const COMPARISON = {
  id: 'compare',
  title: `One shot, ${inWords(RULESETS.length)} rulesets`,
  gist: 'the same two soldiers, as each ruleset would resolve the shot',
  inputs: INPUTS,
  example: {
    weapon: 'assault-rifle',
    squares: 8,
    combat: 3,
    skill: 3,
    physique: 3,
    armour: 'vest',
  },
} as const;

/** More than any recoil throws him. */
const ROOM_BEHIND = 8;

/** A firing range. Both soldiers hold a rail, so that neither floats. */
function rangeFor(duel: Duel): Scenario {
  const { weapon, squares, cover } = duel;
  if (cover !== 'none' && squares < 2)
    throw new LabError('there is no room for cover between neighbours', 'squares');
  const lane = Array.from({ length: ROOM_BEHIND + squares + 2 }, () => TERRAIN.rail.glyph);
  const verge = TERRAIN.floor.glyph.repeat(lane.length);
  if (cover !== 'none') lane[ROOM_BEHIND + squares - 1] = TERRAIN[cover].glyph;
  const side = (name: string, x: number, soldier: object): object => ({
    name,
    orders: name,
    soldiers: [{ name, at: { x, y: 1 }, weapons: [{ id: weapon, rounds: 30 }], ...soldier }],
  });
  return parseScenario({
    format: SCENARIO_FORMAT,
    // Version 1 sets no limit on slots, so any gun can go with any Physique.
    version: 1,
    id: COMPARISON.id,
    name: COMPARISON.title,
    summary: COMPARISON.gist,
    gravity: !duel.zeroG,
    roundLimit: 1,
    winnerAtLimit: 0,
    map: [verge, lane.join(''), verge],
    sides: [
      side('Shooter', ROOM_BEHIND, {
        levels: { combat: duel.combat, physique: 3, [weaponSkill(weapon)]: duel.skill },
      }),
      side('Target', ROOM_BEHIND + squares, {
        levels: { physique: duel.physique },
        armour: duel.armour,
        hero: duel.hero,
      }),
    ],
  });
}

export interface Compared {
  readonly ruleset: Ruleset;
  readonly view: View;
  /** The very plan that a battle would preview, or why it would refuse the shot. */
  readonly plan: Plan | Refusal;
}

function shotUnder(ruleset: Ruleset, range: Scenario, duel: Duel): Compared {
  const shooterFirst = { ...ruleset, orderOfPlay: () => ({ order: [0, 1], trace: null }) };
  const { battle } = open(shooterFirst, deploy(range, ruleset, false), scriptedFaces([]));
  // A ruleset reads only the parts of these that it has.
  const sheets = [
    { aim: duel.aimed ? { target: 1, due: true } : null },
    { exposed: duel.exposed, guard: duel.dodges ? 'dodge' : 'stand' },
  ];
  const soldiers = battle.soldiers.map((each) => changed(each, { sheet: sheets[each.id] }));
  const view = viewOf({ ...battle, soldiers }, 0);
  const situation = situationOf(view);
  if (isRefusal(situation)) return { ruleset, view, plan: situation };
  const shots = offeredActions(ruleset, situation).filter(
    ({ purpose, aimedAt }) => purpose === 'shot' && aimedAt === 'enemy',
  );
  const action = shots.find(({ id }) => id === duel.mode) ?? shots[0];
  const plan = action
    ? check(ruleset, situation, { action: action.id, target: 1 })
    : refuse('unknown-action', 'That weapon fires no such shot.');
  return { ruleset, view, plan };
}

export function compare(given: Given): Compared[] {
  const duel = readInputs(INPUTS, given);
  const range = rangeFor(duel);
  return RULESETS.map((ruleset) => shotUnder(ruleset, range, duel));
}

/** What outcomes of any ruleset can be sorted into. */
export const UPSHOTS = ['No effect', 'Suppressed only', 'Hurt', 'Down or dying'] as const;

const FELLING = ['mortal', 'falls', 'unconscious', 'dead', 'out', 'poisoned', 'coma'];

function upshotOf({ id, harm, pin }: Outcome): (typeof UPSHOTS)[number] {
  if (FELLING.includes(id)) return 'Down or dying';
  if (harm > 0) return 'Hurt';
  return pin > 0 ? 'Suppressed only' : 'No effect';
}

/** The chance of each of `UPSHOTS`, or none where there is no shot. */
export function upshotsOf(plan: Plan | Refusal): (number | null)[] {
  const outcomes = isRefusal(plan) ? undefined : plan.prospects?.[0]?.outcomes;
  return UPSHOTS.map(
    (upshot) =>
      outcomes?.reduce((sum, each) => sum + (upshotOf(each) === upshot ? each.chance : 0), 0) ??
      null,
  );
}
