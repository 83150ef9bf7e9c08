import type { Ruleset } from '../battle/ruleset.ts';
import { spelt } from '../files/words.ts';
import { type Character, levelOf, weaponSkill } from '../roster/character.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Scenario, WrittenSoldier } from '../scenario/schema.ts';
import { writtenAt } from '../squad/field.ts';
import { pendingApproach } from './approach.ts';
import { guardsOf, suited } from './guards.ts';
import type { Hand, HandId } from './hand.ts';
import { damageOf, fieldedAs, isFit, maximumOf } from './health/health.ts';
import { drawSeed, object, type Verdict } from './ledger.ts';
import { handOf, missionOf, resultOf, rulesetOf, stageOf } from './lookup.ts';
import type { Mission } from './mission.ts';
import { siteOf } from './site.ts';
import type { Campaign } from './state.ts';

/** All that a battle starts from. */
interface Boarding {
  readonly scenario: Scenario;
  readonly ruleset: Ruleset;
  readonly options: readonly string[];
  readonly seed: number;
  readonly fog: boolean;
}

function target(campaign: Campaign): Mission {
  return missionOf(stageOf(campaign, 'station', 'approach', 'boarding').mission);
}

/** Each gun has a lamp taped to it, for this boarding only. */
function withLamps(character: Character): Character {
  const weapons = character.weapons.map((weapon) => ({
    ...weapon,
    mods: [...new Set([...weapon.mods, 'flashlight' as const])],
  }));
  return { ...character, weapons };
}

/** An objective finds its man by name, so nobody of the crew may answer to another's. */
function distinct(character: Character, others: readonly WrittenSoldier[]): Character {
  const names = others.map(({ name }) => name);
  return spelt(character.name, names) ? { ...character, name: `Our ${character.name}` } : character;
}

/** The battle that a party would have. They are its first soldiers, in their order. */
export function scenarioOf(campaign: Campaign, party: readonly HandId[]): Scenario {
  const mission = target(campaign);
  const { ground, door, hasVacuum } = siteOf(campaign);
  const dressed = (soldiers: readonly WrittenSoldier[]): WrittenSoldier[] =>
    hasVacuum ? soldiers.map(suited) : [...soldiers];
  const enemy = guardsOf(campaign, mission);
  const allies = dressed(mission.allies?.(campaign.past) ?? []);
  const hasLamps = resultOf(campaign, 'blackout') === 'major';
  const boarders = door.squares.flatMap((at, place) => {
    const id = party[place];
    if (id === undefined) return [];
    const character = distinct(fieldedAs(handOf(campaign, id)), [...allies, ...enemy.soldiers]);
    return writtenAt(hasLamps ? withLamps(character) : character, at);
  });
  const soldiers = [...boarders, ...allies];
  return parseScenario({
    ...ground,
    objectives: ground.objectives?.map((objective) =>
      objective.kind === 'exit' && objective.sides?.includes(0)
        ? { ...objective, needed: Math.min(objective.needed, soldiers.length) }
        : objective,
    ),
    sides: [
      { name: campaign.ship, orders: mission.orders, soldiers },
      { ...enemy, soldiers: dressed(enemy.soldiers) },
    ],
  });
}

/** An estimate, not a rule: what he brings to a gunfight. */
function worthOf(hand: Hand): number {
  const { character } = hand;
  const [gun] = character.weapons;
  const shooting = gun ? levelOf(character, weaponSkill(gun.id)) : -3;
  const health = 1 - damageOf(hand) / maximumOf(hand);
  return (4 + shooting + levelOf(character, 'combat') + Number(character.hero)) * health;
}

/** The ablest who can go, in the crew's order. */
export function usualParty(campaign: Campaign): HandId[] {
  const fit = campaign.crew.filter(isFit);
  const ablest = fit.toSorted((a, b) => worthOf(b) - worthOf(a)).slice(0, target(campaign).party);
  return fit.filter((hand) => ablest.includes(hand)).map(({ id }) => id);
}

export function battleOf(campaign: Campaign): Boarding {
  const { party, seed } = stageOf(campaign, 'boarding');
  const scenario = scenarioOf(campaign, party);
  return { scenario, seed, ruleset: rulesetOf(campaign), options: [], fog: scenario.fog };
}

export function board(campaign: Campaign, party: readonly HandId[]): Verdict {
  const { mission, flight } = stageOf(campaign, 'station');
  const most = target(campaign).party;
  if (pendingApproach(campaign)) return object('The approach must be flown first.');
  if (party.length === 0) return object('Choose who boards.');
  if (party.length > most) return object(`No more than ${most} can board.`);
  const hands = campaign.crew.filter(({ id }) => party.includes(id));
  if (hands.length < party.length)
    return object('The party must be of different hands of the crew.');
  const unfit = hands.find((hand) => !isFit(hand));
  if (unfit) return object(`${unfit.character.name} cannot stand.`);
  return (ledger) => {
    const names = hands.map(({ character }) => character.name).join(', ');
    ledger.note(`In by ${siteOf(campaign).door.name}: ${names}.`);
    ledger.set({ stage: { name: 'boarding', mission, flight, party, seed: drawSeed(ledger) } });
  };
}
