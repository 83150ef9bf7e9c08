import { signal } from '@preact/signals';
import type { SavedFight } from '../../match/sortie.ts';
import { clamp } from '../../numbers/range.ts';
import { startFight } from '../../space/fight.ts';
import { beat } from '../battle/projector.ts';
import type { Housing } from '../battle/viewing.ts';
import type { Playback } from '../hud/replay-bar.tsx';
import { uncovered } from '../pages/open-page.ts';
import { type SpaceProjector, startProjector } from './projector.ts';
import { onlookerFor } from './sortie.ts';

export interface FightReplay extends SpaceProjector, Playback {
  readonly saved: SavedFight;
  /** The fight up to the moment shown. */
  soFar(): SavedFight;
}

const BETWEEN_COMMANDS = 300;
/** Even at instant speed, each command stays long enough to be seen. */
const LEAST_PAUSE = 250;

/** Replays a fight. Its secrets are shown only once it is over. */
export async function startFightReplay(
  saved: SavedFight,
  housing: Housing,
): Promise<FightReplay | null> {
  const { sortie, moves } = saved;
  const fight = startFight(sortie, moves);
  const onlooker = fight.sideToPlay() === null ? null : onlookerFor(sortie.seats);
  const projector = await startProjector(sortie, fight.view(onlooker, 1), onlooker, housing);
  if (!projector) return null;
  const { playTo, cutTo, skip } = projector;
  const length = moves.length - 1;
  const moment = signal(0);
  const playing = signal(false);
  const busy = signal(false);
  let mustCut = false;
  cutTo(fight, 1);

  /** Brings the screen to the moment, and goes on from there while playing. */
  async function follow(): Promise<void> {
    if (busy.value) return skip();
    busy.value = true;
    for (let shown = -1; shown !== moment.value || mustCut; ) {
      if (housing.ended.aborted) return;
      shown = moment.value;
      const cuts = mustCut;
      mustCut = false;
      if (cuts) cutTo(fight, shown + 1);
      else await playTo(fight, shown + 1);
      if (moment.value === length) playing.value = false;
      if (!playing.value) continue;
      await Promise.all([beat(BETWEEN_COMMANDS), new Promise((go) => setTimeout(go, LEAST_PAUSE))]);
      await uncovered();
      if (playing.value && shown === moment.value) moment.value++;
    }
    busy.value = false;
  }

  function goTo(next: number, cuts: boolean): void {
    moment.value = clamp(next, 0, length);
    mustCut ||= cuts;
    void follow();
  }

  function seek(next: number, cuts = true): void {
    playing.value = false;
    goTo(next, cuts);
  }

  return {
    ...projector,
    saved,
    length,
    moment,
    playing,
    busy,
    seek: (next) => seek(next),
    rounds: moves.flatMap(({ events }, at) =>
      events.some(({ type }) => type === 'roundBegan') ? at : [],
    ),
    stepBack: () => seek(moment.value - 1),
    stepOn: () => seek(moment.value + 1, false),
    togglePlaying() {
      playing.value = !playing.value;
      const isOver = moment.value === length;
      if (playing.value && !busy.value) goTo(isOver ? 0 : moment.value + 1, isOver);
    },
    soFar: () => ({ sortie, moves: moves.slice(0, moment.value + 1) }),
  };
}
