import { afterApproach } from '../../src/campaign/approach.ts';
import { battleOf } from '../../src/campaign/boarding.ts';
import { afterBoarding } from '../../src/campaign/debrief.ts';
import { TREATMENT_IDS } from '../../src/campaign/health/procedures.ts';
import { TASK_IDS } from '../../src/campaign/state.ts';
import { TALE } from '../../src/campaign/tale/index.ts';
import { startMatch } from '../../src/match/match.ts';
import { ARMOUR_IDS } from '../../src/roster/armour.ts';
import { ABILITIES } from '../../src/roster/character.ts';
import { KIT_IDS } from '../../src/roster/kit.ts';
import { MODIFICATION_IDS } from '../../src/roster/modifications.ts';
import { WEAPON_IDS } from '../../src/roster/weapons.ts';

const GUNS = WEAPON_IDS.filter((id) => id !== 'grenade');
const FATES = ['active', 'active', 'active', 'down', 'down', 'dead', 'adrift', 'routed'];

const pick = (things, faces) => things[faces(things.length) - 1];
const some = (things, most, faces) =>
  Array.from({ length: faces(most + 1) - 1 }, () => pick(things, faces));

/** Any order at all: in the wrong stage, for a hand who is gone, or for gear that does not fit. */
export function anyOrder({ stage, stores, crew, signed }, faces) {
  const one = (things) => pick(things, faces);
  const ids = crew.map(({ id }) => id);
  const hand = one([...ids, ...ids, faces(signed + 1) - 1]);
  const gun = (id) => ({ id, rounds: faces(120) - 1, mods: some(MODIFICATION_IDS, 1, faces) });
  const gear = {
    weapons: some(GUNS, 2, faces).map(gun),
    grenades: one([0, 0, 1, 2, 21]),
    armour: one(ARMOUR_IDS),
    kit: some(KIT_IDS, 2, faces),
  };
  const offered = (stage.offers ?? []).map(({ mission }) => mission);
  return one([
    { type: 'rest', days: one([0, 1, 1, 2, 3, 1.5, 30]), inHospital: one([true, false]) },
    ...some(TASK_IDS, 12, faces).map((task) => ({ type: 'task', task, hand })),
    ...TREATMENT_IDS.map((treatment) => ({ type: 'treat', patient: hand, treatment })),
    { type: 'advance', hand, ability: one(ABILITIES) },
    { type: 'outfit', hand, gear },
    { type: 'sell', item: one([...Object.keys(stores), 'moon']) },
    { type: 'hire', recruit: faces(4) - 1 },
    { type: 'dismiss', hand },
    { type: 'refit' },
    { type: 'overhaul' },
    { type: 'accept', mission: one([...offered, one(TALE.missions).id]) },
    { type: 'fly', isAutomatic: false },
    { type: 'board', party: one([ids, ids.slice(1), some(ids, 3, faces)]) },
    ...(faces(4) === 1 ? [{ type: 'abandon' }] : []),
    { type: 'depart' },
  ]);
}

export function isFighting({ stage }) {
  return stage.name === 'approach' || stage.name === 'boarding';
}

/** Ends the fight under way with a result and fates drawn by lot, which is quicker than playing it. */
export function madeUp(campaign, faces) {
  const result = { winner: pick([0, 0, 1, null], faces), reason: 'limit' };
  if (campaign.stage.name === 'approach') return afterApproach(campaign, result);
  const battle = battleOf(campaign);
  const view = startMatch(battle).view(null);
  const soldiers = view.soldiers.map((each) => {
    const damage = pick([0, 5, 20, 40], faces);
    const sheet = battle.ruleset.sheetFor({ ...each.character, damage }, []);
    return { ...each, sheet, status: pick(FATES, faces) };
  });
  return afterBoarding(campaign, { ...view, soldiers, result }, []);
}
