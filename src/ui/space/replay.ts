import type { SavedFight } from '../../match/sortie.ts';
import { startFight } from '../../space/fight.ts';
import { createPlayback, type Playback } from '../battle/playback.ts';
import type { Housing } from '../battle/viewing.ts';
import { type SpaceProjector, startProjector } from './projector.ts';
import { onlookerFor } from './sortie.ts';

export interface FightReplay extends SpaceProjector, Playback {
  readonly saved: SavedFight;
  /** The fight up to the moment shown. */
  soFar(): SavedFight;
}

const PAUSE = { usual: 300, least: 250 };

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
  projector.cutTo(fight, 1);
  const playback = createPlayback({
    moves,
    pause: PAUSE,
    ended: housing.ended,
    cutTo: (moment) => projector.cutTo(fight, moment + 1),
    playTo: (moment) => projector.playTo(fight, moment + 1),
    skip: projector.skip,
  });
  return {
    ...projector,
    ...playback,
    saved,
    soFar: () => ({ sortie, moves: moves.slice(0, playback.moment.value + 1) }),
  };
}
