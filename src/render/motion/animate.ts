import type { BattleEvent } from '../../battle/events.ts';
import type { Square } from '../../grid/square.ts';
import { swell } from '../geometry.ts';
import { COLOURS, SIDE_COLOURS } from '../palette.ts';
import type { Moment } from '../stage.ts';
import { animateExploded, animateTerrain } from './blasts.ts';
import { animateBoarding } from './boarding.ts';
import { animateCue } from './cues.ts';
import { animateChanges, animateFate } from './fates.ts';
import { animateFired } from './gunfire.ts';
import { faceAsPictured } from './heading.ts';
import { animateStruck } from './impacts.ts';
import { ripple } from './particles.ts';
import { tile } from './props.ts';
import { createScript, type Script, type Timing } from './script.ts';
import { animateStep, startOfStep } from './steps.ts';
import { animateSwitched } from './switches.ts';
import type { Theatre } from './theatre.ts';
import { animateSwung, animateThrown } from './throws.ts';

const TURN_TIME = 120;

/**
 * Puts an event's picture on the board and sets its animation going. It returns the time at which
 * the next event may begin, though smoke and casings linger beyond it.
 */
export function animate(
  theatre: Theatre,
  { event, picture }: Moment,
  upcoming: readonly Moment[],
  timing: Timing,
): number {
  const start = event.type === 'moved' ? startOfStep(theatre, event, timing.start) : timing.start;
  const script = createScript(theatre, picture, upcoming, { ...timing, start });
  theatre.picture = picture;
  theatre.animates = true;
  theatre.aiming = null;
  faceAsPictured(theatre, script.span(0, TURN_TIME));
  animateChanges(script, event.type === 'statusChanged' ? event.soldier : null);
  return script.span(animateEvent(script, event), 0).start;
}

function animateEvent(script: Script, event: BattleEvent): number {
  switch (event.type) {
    case 'moved':
      return animateStep(script, event);
    case 'terrainChanged':
      return animateTerrain(script, event);
    case 'fired':
      return animateFired(script, event);
    case 'thrown':
      return animateThrown(script, event);
    case 'swung':
      return animateSwung(script, event);
    case 'exploded':
      return animateExploded(script, event);
    case 'struck':
      return animateStruck(script, event);
    case 'statusChanged':
      return animateFate(script, event);
    case 'noted': {
      const figure = script.figure(event.soldier);
      return figure ? animateCue(script, figure, event.note.cue) : 0;
    }
    case 'boarded':
    case 'disembarked':
      return animateBoarding(script, event);
    case 'switched':
      return animateSwitched(script);
    case 'heard':
      return ping(script, event.soldier);
    case 'turnBegan':
      singleOut(script, event.turn.soldier);
      return 0;
    case 'watchSet':
      return (
        pulse(
          script,
          event.watch.squares,
          SIDE_COLOURS[script.figure(event.watch.owner)?.side ?? 0],
          0.16,
        ) / 3
      );
    case 'progressed':
      return pulse(script, script.after.objectives[event.objective] ?? [], COLOURS.objective, 0.45);
    // Fades and turns follow from the picture alone, and hold nothing up.
    case 'turnHeld':
    case 'spotted':
    case 'lost':
    case 'changed':
    case 'watchEnded':
    case 'roundBegan':
    case 'turnSpent':
    case 'rolled':
    case 'ended':
      return 0;
  }
}

function singleOut(script: Script, soldier: number): void {
  const figure = script.figure(soldier);
  if (figure) ripple(script, 0, figure.at, COLOURS.bright, [2.2, 1.05]);
}

/** Rings spread from where an unseen soldier was heard. Nothing waits for them. */
function ping(script: Script, soldier: number): number {
  const marker = script.after.markers.find(({ id }) => id === soldier);
  if (!marker) return 0;
  for (const delay of [0, 150, 300])
    ripple(script, delay, marker.at, SIDE_COLOURS[marker.side], [0.6, 2.6]);
  return 0;
}

function pulse(
  script: Script,
  squares: readonly Square[],
  colour: string,
  strength: number,
): number {
  if (squares.length === 0) return 0;
  script.effect(0, 620, (stamp, progress) => {
    for (const at of squares) stamp(tile(colour), { at, alpha: swell(progress ** 0.6) * strength });
  });
  return 450;
}
