import { isLost, isVehicle, otherSide, type Side } from '../../battle/state.ts';
import { sumOf } from '../../numbers/sum.ts';
import { isSkill, nameOf, SKILLS } from '../../roster/character.ts';
import { raiseCost } from '../../rulesets/2d6/numbers.ts';
import { counted } from '../../words/amounts.ts';
import { listed } from '../../words/phrases.ts';
import type { Played, School } from './school.ts';

/** The points of each award (U19, A29). */
export const AWARDS = { objective: 4, further: 2, close: 2 } as const;

/** The consoles that his side worked, and the objectives that it gained ground on, but for one. */
function furtherObjectives({ soldier: { side }, view, events }: Played): number {
  const advanced = view.progress.filter((both) => both[side] > 0).length;
  const worked = view.switched.filter((index) => {
    const thrown = events.findIndex((event) => event.type === 'switched' && event.index === index);
    const began = events
      .slice(0, thrown)
      .findLast((event) => event.type === 'turnBegan' || event.type === 'roundBegan');
    const isByHand = began?.type === 'turnBegan' && view.mission.switches[index]?.console;
    return isByHand && view.roster[began.turn.soldier]?.side === side;
  });
  return Math.max(0, advanced - 1) + worked.length;
}

/** Each side lost half its soldiers, or he came to blows. */
function isCloseOrDaring({ soldier, view, events }: Played): boolean {
  const isMauled = (side: Side): boolean => {
    const squad = view.soldiers.filter((each) => each.side === side && !isVehicle(each));
    return 2 * squad.filter(isLost).length >= squad.length;
  };
  return (
    (isMauled(soldier.side) && isMauled(otherSide(soldier.side))) ||
    events.some((event) => event.type === 'swung' && event.soldier === soldier.id)
  );
}

function awardsFor(game: Played): { readonly points: number; readonly reason: string }[] {
  const further = furtherObjectives(game);
  const hasWon = game.view.result?.winner === game.soldier.side;
  return [
    { points: hasWon ? AWARDS.objective : 0, reason: 'the objective' },
    { points: further * AWARDS.further, reason: counted(further, 'further objective') },
    { points: isCloseOrDaring(game) ? AWARDS.close : 0, reason: 'a close or daring fight' },
  ].filter(({ points }) => points > 0);
}

/** U18 to U20. A skill is ticked for as long as a tick lies on it (A29). */
export const TICKS: School = {
  rules: { earning: 'U18', raising: 'U20' },
  words: { point: 'tick', free: 'award point' },
  help: 'A pass of 3 to 5 ticks a skill, and 6 or more ticks it twice, once in a boarding. Awards go only on ticked skills, and a raise costs the present SN.',
  abilities: SKILLS,
  award(game, scribe) {
    const awards = awardsFor(game);
    const reasons = listed(awards.map(({ points, reason }) => `${points} for ${reason}`));
    if (awards.length > 0)
      scribe.note(`${game.soldier.character.name} is awarded ${reasons}.`, 'U19');
    return sumOf(awards, ({ points }) => points);
  },
  cost: (character, ability) => (isSkill(ability) ? raiseCost(character, ability) : 0),
  sources: (_, ability) => [ability],
  bar: ({ points }, ability) => (points[ability] ? null : `${nameOf(ability)} has no tick.`),
  settle: (points) => points,
};
