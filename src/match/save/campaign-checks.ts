import { PLAYERS } from '../../ai/index.ts';
import type { HandId } from '../../campaign/hand.ts';
import { handOf, missionOf } from '../../campaign/lookup.ts';
import type { Campaign } from '../../campaign/state.ts';
import { isItem } from '../../campaign/stores.ts';
import { TALE } from '../../campaign/tale/index.ts';
import { FileError, quoted, within } from '../../files/error.ts';
import { RULESETS } from '../../rulesets/index.ts';
import { gearFaults } from '../../squad/faults.ts';
import type { AnySaved } from '../sortie.ts';
import { known } from './envelope.ts';

function checkDistinct(what: string, ids: readonly (number | string)[]): void {
  const seen = new Set<number | string>();
  for (const id of ids) {
    if (seen.has(id)) throw new FileError(`${what} ${quoted(id)} is given twice`);
    seen.add(id);
  }
}

function checkStory({ stage, past }: Campaign): void {
  const told = past.map(({ mission }) => mission);
  const offered = stage.name === 'port' ? stage.offers.map(({ mission }) => mission) : [];
  const current = 'mission' in stage ? [stage.mission] : [];
  for (const id of [...told, ...offered, ...current]) known('mission', id, TALE.missions);
  checkDistinct('mission', [...told, ...offered]);
  if (stage.name === 'ended') known('ending', stage.ending, TALE.endings);
  if (stage.name === 'approach' && !missionOf(stage.mission).approach)
    throw new FileError(`mission ${quoted(stage.mission)} has no approach`);
  if (stage.name === 'boarding' && stage.party.length > missionOf(stage.mission).party)
    throw new FileError(`party: the limit is ${missionOf(stage.mission).party} hands`);
}

function checkHands({ crew, fallen, signed, stage, attempts }: Campaign): void {
  const aboard = crew.map(({ id }) => id);
  const remembered = [...aboard, ...fallen.map(({ hand }) => hand.id)];
  const checkNamed = (ids: readonly HandId[], isHand: (id: HandId) => boolean): void => {
    const stray = ids.find((id) => !isHand(id));
    if (stray !== undefined) throw new FileError(`there is no hand ${stray}`);
  };
  const hasSigned = (id: HandId): boolean => id < signed;
  within('crew', () => checkDistinct('id', remembered));
  if (!remembered.every(hasSigned))
    throw new FileError(`crew: an id is past the ${signed} who have signed on`);
  // One who tried a task may since have been paid off.
  const triers = attempts.map(({ hand }) => hand);
  within('attempts', () => checkNamed(triers, hasSigned));
  if (!('party' in stage)) return;
  within('party', () => {
    checkDistinct('hand', stage.party);
    checkNamed(stage.party, (id) => aboard.includes(id));
  });
  if (stage.name === 'debrief')
    within('adrift', () => checkNamed(stage.adrift, (id) => stage.party.includes(id)));
}

function checkGear({ crew, stores, stage }: Campaign): void {
  const items = [...Object.keys(stores), ...(stage.name === 'debrief' ? stage.wreckage : [])];
  const stray = items.find((key) => !isItem(key));
  if (stray !== undefined) throw new FileError(`unknown item ${quoted(stray)}`);
  const recruits = stage.name === 'port' ? stage.recruits : [];
  const [fault] = [...crew.map(({ character }) => character), ...recruits].flatMap(gearFaults);
  if (fault) throw new FileError(`illegal gear: ${fault.text}`);
}

/** Refuses a campaign that is well formed, but names what is not there or breaks a rule. */
export function checkCampaign(campaign: Campaign): void {
  known('ruleset', campaign.ruleset, RULESETS);
  known('opponent', campaign.opponent, PLAYERS);
  checkStory(campaign);
  checkHands(campaign);
  checkGear(campaign);
}

/** Its ground is not compared, so that a fight outlives a change to its mission. */
function belongs(campaign: Campaign, fight: AnySaved): boolean {
  const { stage } = campaign;
  if ('sortie' in fight) return stage.name === 'approach' && fight.sortie.seed === stage.seed;
  if (stage.name !== 'boarding') return false;
  const { seed, ruleset, scenario } = fight.skirmish;
  // One who shares a name with an enemy boards with a word before it.
  const { soldiers } = scenario.sides[0];
  return (
    seed === stage.seed &&
    scenario.id === stage.mission &&
    ruleset.id === campaign.ruleset &&
    stage.party.every((id, place) =>
      soldiers[place]?.name.endsWith(handOf(campaign, id).character.name),
    )
  );
}

export function checkFight(campaign: Campaign, fight: AnySaved): void {
  if (!belongs(campaign, fight))
    throw new FileError(`it does not belong to this campaign’s ${campaign.stage.name} stage`);
}
