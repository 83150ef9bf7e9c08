import type { BattleEvent, EventOf, Impact, Manner } from '../battle/events.ts';
import type { PerSide, Side, SoldierId } from '../battle/state.ts';
import { describeSwitch } from '../battle/switches.ts';
import { rosterEntry } from '../battle/view.ts';
import type { Question } from '../dice/call.ts';
import { explain, facesShown, type Step } from '../dice/explain.ts';
import { distance, inMetres, type Square } from '../grid/square.ts';
import { questionBehind } from '../lab/questions.ts';
import type { Sighting } from './story.ts';

/** One line of the log, with the dice behind it. */
export interface LogEntry {
  /** The index of the event that began it. */
  readonly index: number;
  readonly event: BattleEvent;
  /** Whose name begins the sentence. */
  readonly subject: { readonly name: string; readonly side: Side } | null;
  readonly text: string;
  readonly rule: string | null;
  readonly steps: readonly Step[];
  /** The roll that it tells of, or that brought it about. */
  readonly roll?: LoggedRoll;
  /** The latest roll of the order in hand, which the next line may follow from. */
  readonly cause?: LoggedRoll;
}

export interface LoggedRoll {
  readonly question: Question;
  readonly faces: readonly number[];
  readonly concerns: readonly (SoldierId | null)[];
}

/** The lab orders two soldiers, so a round's roll is cut to its first two. */
const ENTRANTS_IN_LAB = 2;

function withRoll(entry: LogEntry, event: EventOf<'rolled' | 'roundBegan'>): LogEntry {
  const question = questionBehind(event);
  const steps = entry.steps.slice(0, event.type === 'rolled' ? undefined : ENTRANTS_IN_LAB);
  const faces = facesShown(steps);
  const concerns = event.type === 'rolled' ? [event.soldier, event.against] : [];
  const roll = question && { question, faces, concerns };
  return { ...entry, roll, cause: roll };
}

const MOVES: Readonly<Record<Manner, readonly [string, string | null]>> = {
  walk: ['moves', null],
  crawl: ['crawls', null],
  jet: ['jets', 'B16'],
  drive: ['moves', 'Q30'],
  dive: ['dives', 'H14'],
  push: ['pushes off and flies', 'B16'],
  drift: ['is thrown back', 'B15'],
  slide: ['slides', 'F9'],
};

const UNSEEN_FIRE: Readonly<Record<Impact, string>> = {
  miss: 'is missed by someone unseen',
  cover: 'is fired on by someone unseen, and his cover holds',
  armour: 'is hit by someone unseen, and his armour holds',
  wound: 'is hit by someone unseen',
};

const FIRING = {
  single: ['fires a shot', null],
  burst: ['fires a burst', 'H9'],
  auto: ['lays a cone of fire', 'H10'],
  blind: ['lays a cone of fire, blind', 'H10'],
} as const;

function entryFor({ index, event, view }: Sighting, sideNames: PerSide<string>): LogEntry | null {
  const line = (
    id: SoldierId | null,
    text: string,
    rule: string | null = null,
    steps: readonly Step[] = [],
  ): LogEntry => ({
    index,
    event,
    text,
    rule,
    steps,
    subject: id === null ? null : rosterEntry(view, id),
  });
  switch (event.type) {
    case 'roundBegan':
      return withRoll(line(null, `Round ${event.round}`, null, explain(event.trace ?? [])), event);
    case 'rolled':
      return withRoll(line(event.soldier, event.purpose, null, explain(event.trace)), event);
    case 'noted':
      return line(event.soldier, event.note.text, event.note.rule);
    case 'statusChanged':
      return line(event.soldier, event.text, event.rule);
    case 'moved':
      return withTrip(line(event.soldier, ''), event, event.from);
    case 'fired':
      return event.atNothing || event.raking
        ? null
        : line(event.soldier, FIRING[event.mode][0], FIRING[event.mode][1]);
    case 'exploded':
      return line(null, 'A grenade bursts.', 'H14');
    case 'struck':
      return event.attacker === null ? line(event.soldier, UNSEEN_FIRE[event.impact], 'B9') : null;
    case 'spotted':
    case 'lost':
      return view.fog
        ? line(event.soldier, event.type === 'lost' ? 'is lost from sight' : 'is spotted')
        : null;
    case 'heard':
      return line(event.soldier, 'is heard firing, and his square is marked', 'B11');
    case 'turnHeld':
      return line(event.soldier, 'holds his turn', 'U6');
    case 'boarded':
      return line(event.soldier, `boards ${rosterEntry(view, event.vehicle).name}`, 'Q30');
    case 'disembarked':
      return line(event.soldier, `gets out of ${rosterEntry(view, event.vehicle).name}`, 'Q30');
    case 'switched': {
      const thrown = view.mission.switches[event.index];
      return thrown ? line(null, `${thrown.label}: ${describeSwitch(thrown)}.`, 'B5') : null;
    }
    case 'progressed': {
      const objective = view.mission.objectives[event.objective];
      const text = `— ${objective?.label}: ${event.progress} of ${objective?.needed}`;
      return {
        ...line(null, text, 'B22'),
        subject: { name: sideNames[event.side], side: event.side },
      };
    }
    case 'ended':
      return line(null, 'The battle is over.', 'B22');
    case 'turnBegan':
    case 'turnSpent':
    case 'terrainChanged':
    case 'thrown':
    case 'swung':
    case 'changed':
    case 'watchSet':
    case 'watchEnded':
      return null;
  }
}

function withTrip(entry: LogEntry, { manner, to }: EventOf<'moved'>, from: Square): LogEntry {
  const [verb, rule] = MOVES[manner];
  return { ...entry, rule, text: `${verb} ${inMetres(distance(from, to))}` };
}

/** The one entry that says what two in a row do, or null when they are separate news. */
function joined(last: LogEntry, next: LogEntry): LogEntry | null {
  const [before, now] = [last.event, next.event];
  if (before.type === 'moved' && now.type === 'moved') {
    const continues = before.soldier === now.soldier && before.manner === now.manner;
    return continues ? withTrip(last, now, before.from) : null;
  }
  const isOneShot =
    before.type === 'fired' && (before.mode === 'single' || before.mode === 'burst');
  return isOneShot && now.type === 'rolled' && now.soldier === before.soldier ? next : null;
}

/** A shooter in the dark is lost as his turn begins, and shown again by his next shot: no news. */
function isBlink(before: BattleEvent, now: BattleEvent): boolean {
  return before.type === 'lost' && now.type === 'spotted' && before.soldier === now.soldier;
}

/** Whom he sights or loses as he goes does not make two trips of one. */
function isSeenOnTheWay(before: BattleEvent, now: BattleEvent): boolean {
  const isSighting = before.type === 'spotted' || before.type === 'lost';
  return isSighting && now.type === 'moved' && before.soldier !== now.soldier;
}

/** A wound or a fall leads back to the roll just before it, if that was made by or against him. */
function following(last: LogEntry | undefined, entry: LogEntry): LogEntry {
  const { event } = entry;
  const isOutcome = event.type === 'noted' || event.type === 'statusChanged';
  const cause = 'cause' in entry ? entry.cause : last?.cause;
  const follows = isOutcome && cause?.concerns.includes(event.soldier);
  return { ...entry, cause, ...(follows && { roll: cause }) };
}

/** The log once a viewer has witnessed one more event. */
export function logged(
  log: readonly LogEntry[],
  sighting: Sighting,
  sideNames: PerSide<string>,
): readonly LogEntry[] {
  const entry = entryFor(sighting, sideNames);
  const last = log.at(-1);
  if (!entry) {
    const closes = sighting.event.type === 'turnSpent' || sighting.event.type === 'turnBegan';
    return closes && last?.cause ? log.with(-1, { ...last, cause: undefined }) : log;
  }
  if (last && isBlink(last.event, entry.event)) return log.slice(0, -1);
  const place = log.findLastIndex(({ event }) => !isSeenOnTheWay(event, entry.event));
  const earlier = log[place];
  const both = earlier && joined(earlier, entry);
  return both ? log.with(place, both) : [...log, following(last, entry)];
}
