import type { Outcome, Prospect, RollLine } from '../../battle/prospect.ts';
import type { Referee } from '../../battle/referee.ts';
import { type Field, isFighting, occupantOf, type SoldierId } from '../../battle/state.ts';
import type { Odds } from '../../dice/odds.ts';
import { blastSquares } from '../../grid/areas.ts';
import { hasFooting, traitsAt } from '../../grid/board.ts';
import { stepCost } from '../../grid/reach.ts';
import { COMPASS, distance, includes, plus, type Square, stepsBetween } from '../../grid/square.ts';
import type { Body } from './body.ts';
import type { Caught, Charge, Gunplay } from './gunplay.ts';

/** The steps to the nearest free square outside a blast, within two, or null (H14). */
function refugeOf(field: Field<unknown>, from: Square, unsafe: readonly Square[]): Square[] | null {
  const { board } = field;
  if (!hasFooting(board, from)) return null;
  const stepsFrom = (at: Square): Square[] =>
    COMPASS.map((direction) => plus(at, direction)).filter(
      (next) =>
        stepCost(board, at, next) !== null && hasFooting(board, next) && !occupantOf(field, next),
    );
  const first = stepsFrom(from);
  const ways = [
    ...first.map((at) => [at]),
    ...first.flatMap((via) => stepsFrom(via).map((at) => [via, at])),
  ];
  const length = (way: readonly Square[]): number => distance(from, way.at(-1) ?? from);
  return (
    ways
      .filter((way) => !includes(unsafe, way.at(-1) ?? from))
      .sort((a, b) => length(a) - length(b))[0] ?? null
  );
}

/** Everyone in a blast, each with a refuge of his own. */
function caughtIn<Sheet>(
  field: Field<Sheet>,
  charge: Charge<Sheet>,
  burst: Square,
): Caught<Sheet>[] {
  const near = field.soldiers.filter(
    (each) => isFighting(each) && stepsBetween(each.at, burst) <= 1,
  );
  if (near.length === 0) return [];
  const squares = blastSquares(field.board, burst);
  const taken: Square[] = [];
  return near
    .filter(({ at }) => includes(squares, at))
    .map((target) => {
      const refuge = refugeOf(field, target.at, [...squares, ...taken]);
      taken.push(...(refuge?.slice(-1) ?? []));
      return { ...charge, target, refuge };
    });
}

/** The exact odds for each soldier whom a grenade may catch, wherever it comes down. */
export function blastProspects<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  field: Field<Sheet>,
  charge: Charge<Sheet>,
  toss: { readonly bursts: Odds<Square>; readonly roll: RollLine },
): Prospect[] {
  const cases = new Map<SoldierId, { chance: number; prospect: Prospect }[]>();
  for (const { outcome: burst, chance } of toss.bursts) {
    for (const caught of caughtIn(field, charge, burst)) {
      const { prospect } = gunplay.blast(caught);
      cases.set(caught.target.id, [...(cases.get(caught.target.id) ?? []), { chance, prospect }]);
    }
  }
  return [...cases].map(([soldier, list]) => {
    const [likeliest] = list.toSorted((a, b) => b.chance - a.chance);
    const clear = {
      ...gunplay.clearOfBlast,
      chance: list.reduce((left, { chance }) => left - chance, 1),
    };
    const weighed = list.flatMap(({ chance, prospect }) =>
      prospect.outcomes.map((outcome) => ({ ...outcome, chance: outcome.chance * chance })),
    );
    return {
      soldier,
      when: 'now',
      outcomes: merged([clear, ...weighed]),
      breakdown() {
        const { rolls = [], ...rest } = likeliest?.prospect.breakdown() ?? {};
        return { ...rest, rolls: [toss.roll, ...rolls] };
      },
    };
  });
}

const NEGLIGIBLE = 1e-12;

function merged(outcomes: readonly Outcome[]): Outcome[] {
  const byId = new Map<string, Outcome>();
  for (const outcome of outcomes) {
    byId.set(outcome.id, {
      ...outcome,
      chance: outcome.chance + (byId.get(outcome.id)?.chance ?? 0),
    });
  }
  return [...byId.values()]
    .filter(({ chance }) => chance > NEGLIGIBLE)
    .sort((a, b) => a.harm - b.harm || a.pin - b.pin);
}

/** Bursts a grenade: everyone in it saves or is hit, and what is fragile becomes debris (H14, B4). */
export function explode<Sheet extends Body>(
  gunplay: Gunplay<Sheet>,
  referee: Referee<Sheet>,
  charge: Charge<Sheet>,
  burst: Square,
): void {
  const battle = referee.battle();
  const squares = blastSquares(battle.board, burst);
  referee.emit({ type: 'exploded', at: burst, squares });
  for (const caught of caughtIn(battle, charge, burst)) {
    // Seeing the first fall can rout the second.
    if (isFighting(referee.soldier(caught.target.id))) gunplay.blast(caught).resolve(referee);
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
