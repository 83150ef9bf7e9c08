import type { Faces } from '../dice/generator.ts';
import type { Gear } from '../roster/bare.ts';
import { type Character, HIGHEST_LEVEL, levelOf, weaponSkill } from '../roster/character.ts';
import { loadOf } from '../roster/load.ts';
import { WEAPONS } from '../roster/weapons.ts';
import { freeName, SURNAMES } from '../scenario/names.ts';
import { ROLE_IDS, soldierIn } from '../squad/roles.ts';
import { freshHand, type Hand } from './hand.ts';
import { fateOf, isDead } from './health/health.ts';
import { type Ledger, object, type Verdict, whyUnaffordable } from './ledger.ts';
import { stageOf } from './lookup.ts';
import { CAMPAIGN_LIMITS, type Campaign } from './state.ts';
import { itemsOf, restocked } from './stores.ts';

/** The fewest that the ship leaves port with. Volunteers make up the number (A33). */
export const LEAST_CREW = 4;

const SIGNING_FEE = 500;

const VOLUNTEER_GEAR: Gear = {
  weapons: [{ id: 'smg', rounds: 2 * WEAPONS.smg.magazine, mods: [] }],
  grenades: 0,
  armour: 'spacesuit',
  kit: [],
};

/** He comes with his gear, and wants paying for it. */
export function feeOf(recruit: Character): number {
  return SIGNING_FEE + loadOf(recruit).price;
}

function drawn<Thing>(things: readonly Thing[], lots: Faces): Thing | undefined {
  return things[lots(things.length) - 1];
}

/** A name that nobody has borne on this ship, living or dead. */
function newName({ now, lots }: Ledger): string {
  const { crew, fallen, stage } = now();
  const taken = [
    ...[...crew, ...fallen.map(({ hand }) => hand)].map(({ character }) => character),
    ...(stage.name === 'port' ? stage.recruits : []),
  ].map(({ name }) => name);
  const free = SURNAMES.filter((name) => !taken.includes(name));
  return (free.length > 0 && drawn(free, lots)) || freeName(taken);
}

/** He has a level more in Combat, and in the skill of his gun. */
function seasoned(soldier: Character): Character {
  const skill = weaponSkill(soldier.weapons[0]?.id ?? 'carbine');
  const [combat, shooting] = (['combat', skill] as const).map((ability) =>
    Math.min(HIGHEST_LEVEL, levelOf(soldier, ability) + 1),
  );
  return { ...soldier, levels: { ...soldier.levels, combat, [skill]: shooting } };
}

/** Adds to those who are looking for a berth in this port. */
export function findRecruits(ledger: Ledger, count: number, areVeterans = false): void {
  for (let found = 0; found < count; found++) {
    const stage = stageOf(ledger.now(), 'port');
    const known = [...ledger.now().crew.map(({ character }) => character), ...stage.recruits];
    // Without a surgeon every coma is a death, and a crew would never recover from losing one.
    const hasMedic = known.some((each) => levelOf(each, 'medical') > 0);
    const role = hasMedic ? drawn(ROLE_IDS, ledger.lots) : undefined;
    const soldier = soldierIn(role ?? 'medic', newName(ledger));
    const recruit = { ...(areVeterans ? seasoned(soldier) : soldier), hero: false };
    ledger.set({ stage: { ...stage, recruits: [...stage.recruits, recruit] } });
  }
}

export function signOn(ledger: Ledger, character: Character): void {
  const { crew, signed, day } = ledger.now();
  ledger.set({ crew: [...crew, freshHand(signed, character, day)], signed: signed + 1 });
}

/** Makes up the least crew, and gives it a captain if it has none (A33). */
export function fillBerths(ledger: Ledger): void {
  while (ledger.now().crew.length < LEAST_CREW) {
    const volunteer = { ...soldierIn('rifleman', newName(ledger)), ...VOLUNTEER_GEAR, hero: false };
    signOn(ledger, volunteer);
    ledger.note(`${volunteer.name} signs on for his keep, with what he stands in.`, 'A33');
  }
  const { crew } = ledger.now();
  const [senior] = crew.toSorted((a, b) => b.service.missions - a.service.missions);
  if (!senior || crew.some(({ character }) => character.hero)) return;
  ledger.revise({ ...senior, character: { ...senior.character, hero: true } });
  ledger.note(`${senior.character.name} takes command, and is the crew’s hero.`, 'A33');
}

function signOff(ledger: Ledger, { id, character }: Hand, leavesGear: boolean): void {
  const { crew, stores } = ledger.now();
  ledger.set({
    crew: crew.filter((each) => each.id !== id),
    stores: restocked(stores, leavesGear ? itemsOf(character) : [], 1),
  });
}

/** Moves the dead from the crew to the memorial. */
export function buryDead(ledger: Ledger, leaveGear = true): void {
  for (const hand of ledger.now().crew.filter(isDead)) {
    const { fallen, day, past, stage } = ledger.now();
    const fought =
      stage.name === 'debrief' ? stage : past.findLast(({ outcome }) => outcome !== 'lapsed');
    signOff(ledger, hand, leaveGear);
    const memorial = { hand, day, mission: fought?.mission ?? '', fate: fateOf(hand) };
    ledger.set({ fallen: [...fallen, memorial] });
    ledger.note(`${hand.character.name}’s name is cut into the inner door of the lock.`);
  }
}

export function hire(campaign: Campaign, place: number): Verdict {
  const stage = stageOf(campaign, 'port');
  const recruit = stage.recruits[place];
  if (!recruit) return object('Nobody of that number is looking for a berth.');
  if (campaign.crew.length >= CAMPAIGN_LIMITS.crew)
    return object(`The ship has ${CAMPAIGN_LIMITS.crew} berths, and all are taken.`);
  return (
    whyUnaffordable(campaign, feeOf(recruit)) ??
    ((ledger) => {
      signOn(ledger, recruit);
      ledger.set({ stage: { ...stage, recruits: stage.recruits.toSpliced(place, 1) } });
      ledger.book(-feeOf(recruit), `${recruit.name} signs on.`, 'A33');
    })
  );
}

export function dismiss(campaign: Campaign, hand: Hand): Verdict {
  if (campaign.crew.length <= LEAST_CREW) return object(`The ship needs ${LEAST_CREW} hands.`);
  return (ledger) => {
    signOff(ledger, hand, true);
    ledger.note(`${hand.character.name} goes ashore, and leaves his gear in the stores.`);
  };
}
