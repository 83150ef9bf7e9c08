import {
  type Battle,
  type Intel,
  otherSide,
  type PerSide,
  type Side,
  type SoldierId,
  soldierOf,
  squadOf,
  withSide,
} from './state.ts';

const ROUNDS_REMEMBERED = 8;

export const NO_INTEL: Intel<never> = { seen: [], markers: [], absences: {}, trail: [] };

/** What the sides know once one of them has seen, heard or lost an enemy. */
export function sighted<Sheet>(
  battle: Battle<Sheet>,
  side: Side,
  id: SoldierId,
  news: 'spotted' | 'heard' | 'lost',
): PerSide<Intel<Sheet>> {
  const { seen, markers, absences, trail } = battle.intel[side];
  const others = seen.filter((other) => other !== id);
  const otherMarkers = markers.filter((marker) => marker.id !== id);
  const { [id]: _, ...otherAbsences } = absences;
  const slippedAway = news === 'lost' && battle.turn?.soldier === id;
  return withSide(
    battle.intel,
    side,
    news === 'spotted'
      ? { seen: [...others, id], markers: otherMarkers, absences: otherAbsences, trail }
      : {
          seen: others,
          markers: [...otherMarkers, soldierOf(battle, id)],
          absences: { ...absences, [id]: slippedAway ? 1 : 0 },
          trail,
        },
  );
}

/** What the sides know as a soldier's turn begins. Whose turn it is, is no secret (A1). */
export function aged<Sheet>(battle: Battle<Sheet>, id: SoldierId): PerSide<Intel<Sheet>> {
  const side = otherSide(soldierOf(battle, id).side);
  const { seen, markers, absences, trail } = battle.intel[side];
  const turns = absences[id];
  if (turns === undefined) return battle.intel;
  const older = { ...absences, [id]: turns + 1 };
  return withSide(battle.intel, side, { seen, markers, absences: older, trail });
}

/** What the sides know as a round begins. */
export function trailed<Sheet>(battle: Battle<Sheet>): PerSide<Intel<Sheet>> {
  const of = (side: Side): Intel<Sheet> => {
    const { seen, markers, absences, trail } = battle.intel[side];
    const squares = squadOf(battle, side).map(({ at }) => at);
    return { seen, markers, absences, trail: [squares, ...trail].slice(0, ROUNDS_REMEMBERED) };
  };
  return [of(0), of(1)];
}
