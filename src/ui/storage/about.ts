import type { Result } from '../../battle/state.ts';
import { humanSides } from '../../match/skirmish.ts';
import type { AnySaved } from '../../match/sortie.ts';
import { type CommonEvent, isCommon, type Told } from '../../space/events.ts';
import { describeRules, describeSeat } from '../menus/describe.ts';
import type { About } from './battle-list.ts';

function eventsOf({ moves }: AnySaved): CommonEvent[] {
  // A skirmish's rounds and ending have the shape that a fight's have.
  return moves.flatMap(({ events }): readonly Told[] => events).filter(isCommon);
}

export function endOf(saved: AnySaved): { readonly result: Result } | undefined {
  return eventsOf(saved).findLast((event) => event.type === 'ended');
}

export function aboutOf(saved: AnySaved): About {
  const isSpace = 'sortie' in saved;
  const { name, sides } = isSpace ? saved.sortie.encounter : saved.skirmish.scenario;
  const { seats } = isSpace ? saved.sortie : saved.skirmish;
  const players = isSpace ? saved.sortie.game.players : undefined;
  const winner = endOf(saved)?.result.winner;
  const verdict = winner === null ? 'drawn' : `won by ${sides[winner ?? 0].name}`;
  return {
    scenario: name,
    rules: isSpace ? saved.sortie.game.name : describeRules(saved.skirmish),
    players: `${describeSeat(seats, 0, players)} v ${describeSeat(seats, 1, players)}`,
    round: eventsOf(saved).findLast((event) => event.type === 'roundBegan')?.round ?? 1,
    outcome: winner === undefined ? null : verdict,
    isUnderWay: winner === undefined && humanSides(seats).length > 0 && saved.moves.length > 1,
  };
}
