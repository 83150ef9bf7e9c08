import { BOTH_SIDES, otherSide, type PerSide, type Side } from '../../battle/state.ts';
import { seededFaces } from '../../dice/generator.ts';
import { quoted, within } from '../../files/error.ts';
import { InputError } from '../../library/input-error.ts';
import { hasVacuum } from '../../scenario/deploy.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { buySquad, leastBudget } from '../../squad/buy.ts';
import { fielded } from '../../squad/field.ts';
import { SQUAD_LIMITS, type Squad } from '../../squad/squad.ts';
import { squadTraps } from '../../squad/traps.ts';
import { dollars } from '../../words/amounts.ts';
import { checkFile } from '../files.ts';
import { printable } from '../terminal.ts';

/** Who fights on a side: a squad, one bought for each battle with this budget, or null for its own. */
export type Entry = Squad | number | null;

/** A battle rolls on stream 0 of its seed, and a map on 5 and 6. */
const BUYING_STREAMS: PerSide<number> = [7, 8];

/** Any battle may be in vacuum, so the least is that of a soldier with a suit. */
function readBudget(typed: string): number {
  const [budget, least] = [Number(typed), leastBudget()];
  if (/^\d+$/.test(typed) && budget >= least && budget <= SQUAD_LIMITS.budget) return budget;
  throw new InputError(
    `--squads: buy takes a whole budget from ${least}, which equips one soldier, to ${SQUAD_LIMITS.budget}, not ${quoted(typed)}`,
  );
}

async function readEntry(typed: string, side: Side, scenario?: Scenario): Promise<Entry> {
  if (/^(stock)?$/i.test(typed)) return null;
  if (/^buy(:|$)/i.test(typed)) return readBudget(typed.slice('buy:'.length).trim());
  const checked = await checkFile(typed);
  if (checked.kind !== 'squad') throw new InputError(`--squads: ${typed} is not a squad file`);
  for (const { text } of squadTraps(checked.squad, scenario, side))
    console.error(printable(`warning: ${typed}: ${text}`));
  return checked.squad;
}

/** What `--squads` asks for. Traps are judged by the scenario, if every battle has the same one. */
export async function readSquads(typed: string, scenario?: Scenario): Promise<PerSide<Entry>> {
  const [first = '', second = '', ...extra] = typed.split(',').map((each) => each.trim());
  if (extra.length > 0)
    throw new InputError(
      `--squads takes two at most, such as mine.json,buy:8000, not ${quoted(typed)}`,
    );
  return [await readEntry(first, 0, scenario), await readEntry(second, 1, scenario)];
}

function squadFor(entry: Squad | number, scenario: Scenario, side: Side, seed: number): Squad {
  if (typeof entry !== 'number') return entry;
  const taken = scenario.sides[otherSide(side)].soldiers.map(({ name }) => name);
  return buySquad(entry, seededFaces(seed, BUYING_STREAMS[side]), {
    airtight: hasVacuum(scenario),
    taken,
  });
}

/** One battle's scenario with the entries fielded. What is bought depends on its seed alone. */
export function withSquads(scenario: Scenario, entries: PerSide<Entry>, seed: number): Scenario {
  return BOTH_SIDES.reduce((soFar, side) => {
    const entry = entries[side];
    if (entry === null) return soFar;
    return within('--squads', () => fielded(soFar, side, squadFor(entry, soFar, side, seed)));
  }, scenario);
}

/** What a report calls an entry, if it is not the scenario's own. */
export function entryName(entry: Entry | undefined): string | undefined {
  return typeof entry === 'number' ? `bought for ${dollars(entry)}` : entry?.name;
}
