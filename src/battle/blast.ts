import type { Chance, Odds } from '../dice/odds.ts';
import { blastSquares } from '../grid/areas.ts';
import { traitsAt } from '../grid/board.ts';
import { includes, type Square, stepsBetween } from '../grid/square.ts';
import type { WeaponId } from '../roster/weapons.ts';
import type { Attack } from './action.ts';
import { blended, type Prospect, type RollLine } from './prospect.ts';
import type { Referee } from './referee.ts';
import { type Field, isFighting, type Soldier, type SoldierId } from './state.ts';

/** A grenade as it bursts, and who sent it. */
export interface Blast<Sheet> {
  readonly field: Field<Sheet>;
  readonly thrower: Soldier<Sheet>;
  readonly weapon: WeaponId;
  readonly squares: readonly Square[];
  readonly caught: readonly Soldier<Sheet>[];
}

/** What a ruleset's blast does to each soldier in it. */
export type Blasting<Sheet> = (blast: Blast<Sheet>) => Attack<Sheet>[];

type Charge<Sheet> = Pick<Blast<Sheet>, 'field' | 'thrower' | 'weapon'>;

function attacksOf<Sheet>(
  blasting: Blasting<Sheet>,
  charge: Charge<Sheet>,
  burst: Square,
): Attack<Sheet>[] {
  const { field, thrower, weapon } = charge;
  const near = field.soldiers.filter(
    (each) => stepsBetween(each.at, burst) <= 1 && isFighting(each),
  );
  if (near.length === 0) return [];
  const squares = blastSquares(field.board, burst);
  const caught = near.filter(({ at }) => includes(squares, at));
  return blasting({ field, thrower, weapon, squares, caught });
}

/** The exact odds for each soldier whom a grenade may catch, wherever it comes down. */
export function blastProspects<Sheet>(
  blasting: Blasting<Sheet>,
  charge: Charge<Sheet>,
  toss: { readonly bursts: Odds<Square>; readonly roll: RollLine },
): Prospect[] {
  const cases = new Map<SoldierId, Chance<Prospect>[]>();
  for (const { outcome: burst, chance } of toss.bursts) {
    for (const { prospect } of attacksOf(blasting, charge, burst)) {
      const odds = cases.get(prospect.soldier) ?? [];
      odds.push({ outcome: prospect, chance });
      cases.set(prospect.soldier, odds);
    }
  }
  return [...cases].map(([soldier, odds]) => ({
    soldier,
    when: 'now',
    outcomes: blended(
      odds.map(({ chance, outcome }) => ({ chance, outcome: outcome.outcomes })),
      { id: 'miss', label: 'Miss' },
    ),
    breakdown() {
      const [likeliest] = odds.toSorted((a, b) => b.chance - a.chance);
      const { rolls = [], calls = [], ...rest } = likeliest?.outcome.breakdown() ?? {};
      return { ...rest, rolls: [toss.roll, ...rolls], calls };
    },
  }));
}

/** Bursts a grenade on everyone in it, and turns what is fragile to debris (H14, B4). */
export function explode<Sheet>(
  blasting: Blasting<Sheet>,
  referee: Referee<Sheet>,
  charge: Omit<Charge<Sheet>, 'field'>,
  burst: Square,
): void {
  const battle = referee.battle();
  const squares = blastSquares(battle.board, burst);
  referee.emit({ type: 'exploded', at: burst, squares });
  for (const attack of attacksOf(blasting, { ...charge, field: battle }, burst)) {
    // Seeing the first fall can rout the second.
    if (isFighting(referee.soldier(attack.prospect.soldier))) attack.resolve(referee);
  }
  const spared = battle.mission.objectives.flatMap((each) =>
    each.kind === 'console' ? each.squares : [],
  );
  for (const at of squares) {
    if (traitsAt(battle.board, at).fragile && !includes(spared, at)) {
      referee.emit({ type: 'terrainChanged', at, terrain: 'debris' });
    }
  }
}
