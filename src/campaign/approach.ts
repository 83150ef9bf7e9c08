import { isRefusal } from '../battle/command.ts';
import type { Result } from '../battle/state.ts';
import { clamp } from '../numbers/range.ts';
import { sumOf } from '../numbers/sum.ts';
import { HIGHEST_LEVEL, levelOf, qualityOf, type Skill } from '../roster/character.ts';
import { DOGFIGHT } from '../space/dogfight/index.ts';
import type { Entrant } from '../space/encounter.ts';
import { type FightSetup, startFight } from '../space/fight.ts';
import type { Arena } from '../space/games.ts';
import { edgeOf } from './edges.ts';
import type { Hand } from './hand.ts';
import { isFit } from './health/health.ts';
import { after, drawSeed, type Ledger, object, type Verdict } from './ledger.ts';
import { currentMission, stageOf } from './lookup.ts';
import type { Approach } from './mission.ts';
import { wearDrive } from './ship.ts';
import type { Campaign } from './state.ts';

/** Who rolls one skill for one craft. */
interface Post {
  readonly craft: string;
  readonly skill: Skill;
  readonly hand: Hand;
  readonly level: number;
}

/** The AI that flies for the crew, when the player does not. */
const AUTOPILOT = 'normal';

/** The approach that has still to be flown, if there is one. */
export function pendingApproach(campaign: Campaign): Approach | undefined {
  const { stage } = campaign;
  const isDue = stage.name === 'approach' || (stage.name === 'station' && stage.flight === null);
  return isDue ? currentMission(campaign)?.approach : undefined;
}

function approachDue(campaign: Campaign): Approach {
  const approach = pendingApproach(campaign);
  if (!approach) throw new Error('There is no approach to fly');
  return approach;
}

function ablestFirst({ crew }: Campaign, skills: readonly Skill[]): Hand[] {
  const ability = ({ character }: Hand): number =>
    sumOf(skills, (skill) => 2 * levelOf(character, skill) + levelOf(character, qualityOf(skill)));
  return crew.filter(isFit).toSorted((a, b) => ability(b) - ability(a));
}

/** A fighter has one pilot for every skill, and the ship the best hand at each (A32). */
function postsAboard(campaign: Campaign, place: number): Post[] {
  const { game } = approachDue(campaign);
  const isFighter = game.id === DOGFIGHT.id;
  return game.skills.flatMap((skill) => {
    const hand = isFighter
      ? ablestFirst(campaign, game.skills)[place]
      : ablestFirst(campaign, [skill])[0];
    if (!hand) return [];
    const tuning = skill === 'ships-guns' ? edgeOf(campaign, 'gunnery') : 0;
    const level = clamp(levelOf(hand.character, skill) + tuning, 0, HIGHEST_LEVEL);
    return { craft: isFighter ? hand.character.name : campaign.ship, skill, hand, level };
  });
}

export function postsOf(campaign: Campaign): Post[] {
  const [{ craft }] = approachDue(campaign).encounter.sides;
  return craft.flatMap((_, place) => postsAboard(campaign, place));
}

/** A craft with nobody to fly it goes untrained. */
function crewed(entrant: Entrant, posts: readonly Post[]): Entrant {
  const levels: { -readonly [Ability in keyof Entrant['levels']]: number } = {};
  for (const { skill, hand, level } of posts) {
    const quality = qualityOf(skill);
    levels[quality] = Math.max(levels[quality] ?? 0, levelOf(hand.character, quality));
    if (level > 0) levels[skill] = level;
  }
  return { ...entrant, levels, name: posts[0]?.craft ?? 'Autopilot' };
}

export function approachOf(campaign: Campaign): Arena {
  const { game, encounter } = approachDue(campaign);
  const [own, enemy] = encounter.sides;
  const craft = own.craft.map((each, place) => crewed(each, postsAboard(campaign, place)));
  return {
    game,
    encounter: {
      ...encounter,
      sky: 'saturn',
      sides: [{ ...own, craft, name: campaign.ship }, enemy],
    },
  };
}

export function fightOf(campaign: Campaign): FightSetup {
  return { ...approachOf(campaign), seed: stageOf(campaign, 'approach').seed };
}

function land(ledger: Ledger, { winner }: Result): void {
  const campaign = ledger.now();
  const flight = winner === null ? 'drawn' : winner === 0 ? 'won' : 'lost';
  ledger.note(`The approach is ${flight}. ${approachDue(campaign)[flight].text}`, 'A32');
  ledger.set({
    stage: { name: 'station', mission: stageOf(campaign, 'approach').mission, flight },
  });
  if (flight === 'lost') wearDrive(ledger, 1);
}

export function afterApproach(campaign: Campaign, result: Result): Campaign {
  return after(campaign, (ledger) => land(ledger, result));
}

/** The id of the AI that flies for the enemy. A game in space may lack the campaign's own. */
export function enemyPilot({ opponent }: Campaign, { game }: Arena): string {
  return game.players.some(({ id }) => id === opponent) ? opponent : AUTOPILOT;
}

function flownByAi(campaign: Campaign): Result {
  const setup = fightOf(campaign);
  const fight = startFight(setup);
  for (let side = fight.sideToPlay(); side !== null; side = fight.sideToPlay()) {
    const seat = side === 0 ? AUTOPILOT : enemyPilot(campaign, setup);
    const player = setup.game.players.find(({ id }) => id === seat);
    if (!player || isRefusal(fight.execute(player.decide(fight.view(side), fight.decisionFaces()))))
      throw new Error(`The approach of seed ${setup.seed} cannot go on`);
  }
  const { result } = fight.view(null);
  if (!result) throw new Error(`The approach of seed ${setup.seed} has no result`);
  return result;
}

export function fly(campaign: Campaign, isAutomatic: boolean): Verdict {
  if (!pendingApproach(campaign)) return object('There is no approach to fly.');
  const { mission } = stageOf(campaign, 'station');
  return (ledger) => {
    ledger.set({ stage: { name: 'approach', mission, seed: drawSeed(ledger) } });
    if (isAutomatic) land(ledger, flownByAi(ledger.now()));
  };
}
