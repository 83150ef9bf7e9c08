import type { EventOf } from '../battle/events.ts';
import type { Figure } from '../battle/figure.ts';
import type { Result, Side, SoldierId } from '../battle/state.ts';
import { includes, type Point, stepsBetween } from '../grid/square.ts';
import type { Terrain } from '../grid/terrain.ts';
import { changesBetween } from '../render/changes.ts';
import type { Moment, Speed } from '../render/stage.ts';
import { type Beat, bounces, footfall, gunfire, release } from './beats.ts';
import { type Ears, earsOf, hear, panAt, type Sound, signal } from './hearing.ts';
import type { Memory } from './memory.ts';
import { isHeadsetCue, type Noise, type Signal } from './samples.ts';

const DOORS: Partial<Record<Terrain, Noise>> = { 'open-door': 'door-open', door: 'door-shut' };

const SWING_RATES: Readonly<Record<EventOf<'swung'>['weapon'], number>> = {
  unarmed: 0.8,
  knife: 1.25,
  bayonet: 1.1,
  sword: 1,
  'power-blade': 0.9,
};

const WRECKS = { down: 'disabled', dead: 'destroyed' } as const;

const EASING = { rate: 0.75, gain: 0.5 };

const FAST_TIME = 0.5;

/** What a moment sounds like to a side, or with null to a spectator. */
export function score(moment: Moment, speed: Speed, side: Side | null, memory: Memory): Sound[] {
  if (speed === 'instant' && moment.event.type !== 'ended') return [];
  return atSpeed(soundsOf(moment, earsOf(side, moment.picture), memory), speed);
}

export function atSpeed(sounds: readonly Sound[], speed: Speed): Sound[] {
  const time = speed === 'fast' ? FAST_TIME : 1;
  return sounds.map((sound) => ({ ...sound, delay: sound.delay * time }));
}

function soundsOf({ event, picture }: Moment, ears: Ears, memory: Memory): Sound[] {
  const { board, figures } = picture;
  const figureOf = (id: SoldierId): Figure | undefined =>
    [...figures, ...memory.figures].find((figure) => figure.id === id);
  const through = (id: SoldierId, beats: readonly Beat[]): Sound[] => {
    const figure = figureOf(id);
    return hear(ears, board, beats, figure ? [figure] : []);
  };
  const noiseOf = (id: SoldierId, noise: Noise): Sound[] =>
    through(id, [{ noise, at: figureOf(id)?.at }]);
  const signalAt = (name: Signal, at: Point | undefined): Sound[] => [
    signal(name, panAt(board, at)),
  ];

  switch (event.type) {
    case 'roundBegan':
      return [signal('round')];
    case 'turnBegan':
      return figureOf(event.turn.soldier)?.side === ears.side ? [signal('your-turn')] : [];
    case 'moved':
      return through(
        event.soldier,
        footfall(event, memory, figureOf(event.soldier)?.vehicle?.kind),
      );
    case 'boarded':
    case 'disembarked':
      return noiseOf(event.vehicle, 'hatch');
    case 'switched':
      return changesBetween(memory.board ?? board, board).map(({ condition, on }) =>
        signal(`${condition}-${on ? 'on' : 'off'}`),
      );
    case 'terrainChanged': {
      // Any other change is a blast's doing, and the blast is heard.
      const noise = DOORS[event.terrain];
      const hands = figures.filter(
        ({ id, at }) => id === picture.active && stepsBetween(at, event.at) <= 1,
      );
      return noise ? hear(ears, board, [{ noise, at: event.at }], hands) : [];
    }
    case 'fired':
      return through(event.soldier, gunfire(event));
    case 'thrown':
      return [...through(event.soldier, release(event)), ...hear(ears, board, bounces(event), [])];
    case 'swung':
      return through(event.soldier, [
        { noise: 'swing', at: event.toward, rate: SWING_RATES[event.weapon] },
      ]);
    case 'exploded': {
      const caught = figures.filter((figure) => includes(event.squares, figure.at));
      return hear(ears, board, [{ noise: 'explosion', at: event.at }], caught);
    }
    case 'struck': {
      const { soldier, impact, cover } = event;
      if (impact === 'wound' && figureOf(soldier)?.vehicle) {
        return through(soldier, [{ noise: 'armour', at: figureOf(soldier)?.at, rate: 0.6 }]);
      }
      if (impact === 'armour' || impact === 'wound') return noiseOf(soldier, impact);
      const at = (impact === 'cover' && cover) || figureOf(soldier)?.at;
      return hear(ears, board, [{ noise: impact, at }], []);
    }
    case 'rolled':
      return [signal('dice')];
    case 'noted': {
      const { cue } = event.note;
      return isHeadsetCue(cue)
        ? signalAt(`note-${cue}`, figureOf(event.soldier)?.at)
        : noiseOf(event.soldier, `note-${cue}`);
    }
    case 'statusChanged': {
      const { soldier, status } = event;
      const figure = figureOf(soldier);
      // The progress that follows is the sound of getting out.
      if (status === 'escaped') return [];
      if (status !== 'down' && status !== 'dead') return signalAt(status, figure?.at);
      // Every fall is made known (A1), but one out of sight only by word.
      if (!figure) return [signal('note-radio')];
      return noiseOf(soldier, figure.vehicle ? WRECKS[status] : status);
    }
    case 'heard':
      return signalAt('heard', picture.markers.find(({ id }) => id === event.soldier)?.at);
    case 'spotted':
      return ears.side === null || ears.side === event.side
        ? signalAt('spotted', figureOf(event.soldier)?.at)
        : [];
    case 'progressed':
      return signalAt('progress', picture.objectives[event.objective]?.[0]);
    case 'ended':
      return [signal(verdict(event.result, ears.side))];
    case 'turnHeld':
      return signalAt('hold', figureOf(event.soldier)?.at);
    case 'watchSet':
      return signalAt('watch', event.watch.toward);
    case 'watchEnded':
      return signalAt('watch', figureOf(event.owner)?.at).map((sound) => ({ ...sound, ...EASING }));
    case 'lost':
      return signalAt('lost', picture.markers.find(({ id }) => id === event.soldier)?.at);
    // These only keep the books of something that has its own sound.
    case 'turnSpent':
    case 'changed':
      return [];
  }
}

/** With no side of their own, the ears share the winner's fanfare. */
export function verdict({ winner }: Result, side: Side | null): Signal {
  if (winner === null) return 'draw';
  return side === null || side === winner ? 'victory' : 'defeat';
}
