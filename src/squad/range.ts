import type { Situation } from '../battle/action.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import { revised, soldierOf } from '../battle/state.ts';
import { viewOf } from '../battle/view.ts';
import { inMetres } from '../grid/square.ts';
import type { Character } from '../roster/character.ts';
import { roundsWith } from '../roster/load.ts';
import { deploy } from '../scenario/deploy.ts';
import { parseScenario } from '../scenario/parse.ts';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Scenario } from '../scenario/schema.ts';
import { blankSoldier } from './squad.ts';

const SQUARES_APART = 6;

const SHOOTER = 0;
export const TARGET = 1;

export const STANDARD_SOLDIER: Character = {
  ...blankSoldier('Standard soldier'),
  levels: { combat: 3, physique: 3, 'small-arms': 3 },
  weapons: [{ id: 'assault-rifle', rounds: roundsWith('assault-rifle', 0), mods: [] }],
  armour: 'vest',
};

const SETTING = `${inMetres(SQUARES_APART)} away in the open, under gravity`;

export const STANDARD = {
  target: `an ordinary soldier in a vest, ${SETTING}`,
  opponent: 'an ordinary soldier in a vest, beside him',
  attacker: `an ordinary soldier firing one shot from an assault rifle, ${SETTING}`,
};

/** The barrier before the shooter is for blind fire, which needs cover. It shelters nobody else. */
const RANGE: Scenario = parseScenario({
  format: SCENARIO_FORMAT,
  version: SCENARIO_VERSION,
  id: 'range',
  name: 'Range',
  summary: 'Where gear is tried.',
  gravity: true,
  fog: false,
  roundLimit: 1,
  winnerAtLimit: 0,
  map: ['', '', '', '.=', '', '', ''].map((row) => row.padEnd(SQUARES_APART + 4, '.')),
  sides: [0, SQUARES_APART].map((x) => ({
    name: 'Range',
    orders: 'Fire.',
    soldiers: [{ ...STANDARD_SOLDIER, at: { x, y: 3 } }],
  })),
});

export function onRange(ruleset: Ruleset, shooter: Character, target: Character): Situation {
  const battle = deploy(RANGE, ruleset, false);
  const soldiers = [shooter, target].map((character, id) =>
    revised(soldierOf(battle, id), { character, sheet: ruleset.sheetFor(character, []) }),
  );
  const everything = viewOf({ ...battle, soldiers, round: 1, order: [SHOOTER, TARGET] }, null);
  const soldier = soldierOf(everything, SHOOTER);
  const turn = { soldier: SHOOTER, ...ruleset.freshTurn(soldier) };
  return { view: { ...everything, viewer: soldier.side, active: SHOOTER, turn }, soldier, turn };
}
