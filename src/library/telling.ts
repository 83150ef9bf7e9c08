import type { Viewer } from '../battle/view.ts';
import type { Step as OwnStep } from '../dice/explain.ts';
import { type LogEntry, logged } from '../match/log.ts';
import type { Match } from '../match/match.ts';
import type { LogLine, Step } from './types.ts';

export function publicStep({ number, dice, text }: OwnStep): Step {
  return { rule: number, dice: dice.map(({ sides, face }) => ({ sides, face })), text };
}

/** The lines of the game's own log that a viewer gets, from an event's index on. */
export function logOf(match: Match, viewer: Viewer, from: number): LogLine[] {
  const [first, second] = match.setup.scenario.sides;
  return match
    .sightings(viewer, from)
    .reduce<readonly LogEntry[]>((log, each) => logged(log, each, [first.name, second.name]), [])
    .map(({ subject, text, steps }) => ({
      text: subject ? `${subject.name} ${text}` : text,
      steps: steps.map(publicStep),
    }));
}
