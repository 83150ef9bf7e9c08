import { anyOf } from '../dice/any-of.ts';
import type { Faces } from '../dice/generator.ts';
import { FileError } from '../files/error.ts';
import { sumOf } from '../numbers/sum.ts';
import { ARMOUR } from '../roster/armour.ts';
import type { Character } from '../roster/character.ts';
import { loadOf } from '../roster/load.ts';
import { WEAPONS } from '../roster/weapons.ts';
import { freeName, SURNAMES } from '../scenario/names.ts';
import { dollars } from '../words/amounts.ts';
import { equip } from './equip.ts';
import { type RoleId, soldierIn } from './roles.ts';
import { priceOf, SQUAD_LIMITS, type Squad } from './squad.ts';

interface Wishes {
  /** As many as this, or as near as the budget allows. */
  readonly soldiers?: number;
  /** False where there is air throughout, so that money goes on armour and not on suits. */
  readonly airtight?: boolean;
  /** Names that others have already. */
  readonly taken?: readonly string[];
}

/** The money for each soldier, which decides between a few well armed and many. */
const A_HEAD = [1100, 1200, 1300, 1500];

/** After the leader, roles are drawn from these until none is left. A pilot is no use on a deck. */
const DRAFT: readonly RoleId[] = [
  'technician',
  'medic',
  'marksman',
  'breacher',
  'gunner',
  'rifleman',
];

const COLOURS = ['Ash', 'Cobalt', 'Copper', 'Flint', 'Iron', 'Ochre', 'Slate', 'Umber'];
const BANDS = ['Company', 'Detail', 'Lancers', 'Picket', 'Section', 'Watch'];

/** The least that one soldier's gear can cost: a pistol, and a suit if he needs one. */
export function leastBudget(airtight = true): number {
  return WEAPONS['light-pistol'].price + (airtight ? ARMOUR.spacesuit.price : 0);
}

/** What a role needs beyond the least, if its training is not to be wasted. */
function premiumOf(role: RoleId): number {
  return role === 'gunner' ? WEAPONS.lmg.price - WEAPONS['light-pistol'].price : 0;
}

/** A rifleman to lead, and then a mix. A gunner may take no more than half of the spare money. */
function rolesFor(size: number, spare: number, faces: Faces): RoleId[] {
  const roles: RoleId[] = ['rifleman'];
  let pool: readonly RoleId[] = [];
  let left = spare;
  while (roles.length < size) {
    if (pool.length === 0) pool = DRAFT;
    const role = anyOf(pool, faces);
    pool = pool.filter((each) => each !== role);
    if (2 * premiumOf(role) > left) continue;
    left -= premiumOf(role);
    roles.push(role);
  }
  return roles;
}

function drawName(taken: readonly string[], faces: Faces): string {
  const free = SURNAMES.filter((name) => !taken.includes(name));
  return free.length > 0 ? anyOf(free, faces) : freeName(taken);
}

/** Offers what is left over to each in turn, since one may afford what an even share could not. */
function toppedUp(
  soldiers: readonly Character[],
  budget: number,
  airtight: boolean,
): readonly Character[] {
  return soldiers.reduce((squad, soldier, index) => {
    const { price } = loadOf(soldier);
    const money = price + budget - priceOf({ soldiers: squad });
    const richer = { ...soldier, ...equip(soldier, money, airtight) };
    return loadOf(richer).price > price ? squad.with(index, richer) : squad;
  }, soldiers);
}

/** A legal squad with no traps, led by a hero. Throws a `FileError` if the budget buys nobody. */
export function buySquad(budget: number, faces: Faces, wishes: Wishes = {}): Squad {
  const { airtight = true, taken = [] } = wishes;
  const least = leastBudget(airtight);
  if (budget < least)
    throw new FileError(
      `${dollars(budget)} buys nobody: the gear of one soldier costs at least ${dollars(least)}`,
    );
  const wanted = wishes.soldiers ?? Math.round(budget / anyOf(A_HEAD, faces));
  const size = Math.max(1, Math.min(wanted, Math.floor(budget / least), SQUAD_LIMITS.soldiers));
  const roles = rolesFor(size, budget - size * least, faces);
  const premiums = sumOf(roles, premiumOf);
  const share = Math.floor((budget - premiums) / size);
  const soldiers: Character[] = [];
  for (const role of roles) {
    const name = drawName([...taken, ...soldiers.map((each) => each.name)], faces);
    const recruit = { ...soldierIn(role, name), hero: soldiers.length === 0 };
    soldiers.push({ ...recruit, ...equip(recruit, share + premiumOf(role), airtight) });
  }
  const name = `${anyOf(COLOURS, faces)} ${anyOf(BANDS, faces)}`;
  return { name, budget, soldiers: toppedUp(soldiers, budget, airtight) };
}
