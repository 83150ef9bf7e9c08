import type { Seats } from '../../match/skirmish.ts';
import { generateScenario } from '../../scenario/generate/index.ts';
import { findArena } from '../../space/games.ts';
import { openStored } from '../launch.ts';
import { showMenu } from '../navigation.ts';
import { freshSeed, HOT_SEAT, SOLO, usualSkirmish, WATCH } from '../skirmish.ts';
import { usualSortie } from '../space/sortie.ts';
import type { StoredBattle } from '../storage/battle-list.ts';

function setUp(seats: Seats): void {
  showMenu({ name: 'setup', skirmish: usualSkirmish(seats) });
}

function enterHangar(id: string): void {
  const arena = findArena(id);
  if (!arena) throw new Error(`There is no arena ${id}`);
  showMenu({ name: 'hangar', sortie: usualSortie(arena) });
}

function randomBattle(): void {
  const seed = freshSeed();
  showMenu({
    name: 'briefing',
    skirmish: { ...usualSkirmish(SOLO, generateScenario({ seed })), seed },
  });
}

/** What those of the title's tiles do that need the rules and scenarios, which it fetches on demand. */
export const WAYS = {
  play: (): void => showMenu({ name: 'briefing', skirmish: usualSkirmish(SOLO) }),
  skirmish: (): void => setUp(SOLO),
  hotSeat: (): void => setUp(HOT_SEAT),
  watch: (): void => setUp(WATCH),
  dogfight: (): void => enterHangar('dogfight'),
  shipDuel: (): void => enterHangar('ship-duel'),
  randomBattle,
  carryOn: (stored: StoredBattle): void => void openStored(stored, 'battle'),
};
