import type { Cue, Impact } from '../../battle/events.ts';
import type { Tone } from '../../battle/prospect.ts';
import { findSoldier, isVehicle, type Status } from '../../battle/state.ts';
import type { Square } from '../../grid/square.ts';
import type { Sighting } from '../../match/story.ts';

/** A word that floats over a soldier for a moment. */
export interface Callout {
  readonly index: number;
  readonly at: Square;
  readonly text: string;
  readonly tone: Tone;
}

const TONES: Readonly<Partial<Record<Cue, Tone>>> = {
  suppress: 'suppression',
  falter: 'suppression',
  bump: 'suppression',
  rally: 'good',
  treat: 'good',
  grab: 'good',
  work: 'good',
  jam: 'suppression',
  hack: 'suppression',
  parry: 'good',
  lock: 'good',
  breach: 'severe',
  light: 'light',
  severe: 'severe',
  mortal: 'mortal',
};

const IMPACTS: Readonly<Record<Impact, string | null>> = {
  miss: 'Miss',
  cover: 'Cover',
  armour: 'Armour holds',
  wound: null,
};

const FATES = { down: 'Down', dead: 'Dead', routed: 'Routs', adrift: 'Adrift' } as const;

const WRECKS: Readonly<Partial<Record<Status, string>>> = { down: 'Disabled', dead: 'Destroyed' };

function wordsFor({ event, view }: Sighting): readonly [string | null, Tone] {
  if (event.type === 'noted') return [event.note.label, TONES[event.note.cue] ?? 'neutral'];
  if (event.type === 'statusChanged') {
    if (event.status === 'escaped') return ['Out', 'good'];
    const piece = findSoldier(view, event.soldier);
    return [(piece && isVehicle(piece) && WRECKS[event.status]) || FATES[event.status], 'severe'];
  }
  return [event.type === 'struck' ? IMPACTS[event.impact] : null, 'neutral'];
}

/** The callout for an event, if it has one and its soldier is in sight. */
export function calloutFor(sighting: Sighting): Callout | null {
  const { index, event, view } = sighting;
  const [text, tone] = wordsFor(sighting);
  const at = 'soldier' in event ? findSoldier(view, event.soldier)?.at : undefined;
  return text && at ? { index, at, text, tone } : null;
}
