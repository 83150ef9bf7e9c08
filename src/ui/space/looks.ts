import type { Sound } from '../../audio/hearing.ts';
import { dogfightSounds } from '../../audio/space/dogfight.ts';
import { shipDuelSounds } from '../../audio/space/ship-duel.ts';
import type { Side } from '../../battle/state.ts';
import { dogfightScene } from '../../render/space/dogfight/index.ts';
import type { Scene } from '../../render/space/scene.ts';
import { shipDuelScene } from '../../render/space/ship-duel/index.ts';
import type { Encounter } from '../../space/encounter.ts';
import type { Glimpse } from '../../space/fight.ts';

interface Look {
  scene(encounter: Encounter, reducedMotion: boolean): Scene;
  sounds(glimpse: Glimpse, listener: Side | null): readonly Sound[];
}

/** How each game in space is drawn and heard, by its id. */
export const LOOKS: Readonly<Record<string, Look>> = {
  'ship-duel': { scene: shipDuelScene, sounds: shipDuelSounds },
  dogfight: { scene: dogfightScene, sounds: dogfightSounds },
};
