import type { Action, Situation } from '../../../battle/action.ts';
import { refuse } from '../../../battle/command.ts';
import { type Outcome, outcomesOf, type Prospect } from '../../../battle/prospect.ts';
import type { Referee } from '../../../battle/referee.ts';
import { afterAction } from '../../../battle/spending.ts';
import { type Soldier, type SoldierId, squadOf } from '../../../battle/state.ts';
import { callOf } from '../../../dice/call.ts';
import { oddsOf } from '../../../dice/odds.ts';
import { defineRule } from '../../../dice/rule.ts';
import { changeNerves, moraleLabel, type Nerves, resolveOf } from '../nerves.ts';
import {
  communicateCheck,
  type RallyInput,
  type ResolveInput,
  rally,
  resolveTarget,
} from '../rules/nerves.ts';
import { isInCover } from '../shelter.ts';
import { rallyOf, rallyRoll, recovery, recoveryLegend, takeRally } from './rally.ts';

interface RadioCall {
  readonly speaker: ResolveInput;
  /** The friend's rally, or null when he is to regain morale instead. */
  readonly friend: RallyInput | null;
}

/** Null when the call fails; otherwise the suppressions removed, or the one level regained. */
export const call = defineRule<RadioCall, number | null>({
  id: 'quality.call',
  number: 'Q24',
  run({ speaker, friend }, dice) {
    if (dice.apply(communicateCheck, speaker) === 'fail') return null;
    return friend ? dice.apply(rally, friend) : 1;
  },
});

function canRallyAtOnce({ view }: Situation<Nerves>, friend: Soldier<Nerves>): boolean {
  return friend.pinned && isInCover(view, friend);
}

function friendsInNeed<Sheet extends Nerves>(situation: Situation<Sheet>): Soldier<Sheet>[] {
  const { view, soldier } = situation;
  return squadOf(view, soldier.side).filter(
    (friend) =>
      friend.id !== soldier.id &&
      (friend.sheet.moraleLost > 0 || canRallyAtOnce(situation, friend)),
  );
}

function outcomesOfCall(input: RadioCall, { suppression }: Nerves): Outcome[] {
  const odds = oddsOf(call, input);
  if (input.friend) {
    return outcomesOf(odds, recoveryLegend(suppression), (gain) =>
      recovery(gain ?? 0, suppression),
    );
  }
  const legend = {
    none: { label: 'No change', tone: 'neutral' },
    heartened: { label: 'Regains morale', tone: 'good', pin: -0.5 },
  } as const;
  return outcomesOf(odds, legend, (gain) => (gain ? 'heartened' : 'none'));
}

function hearten(referee: Referee<Nerves>, id: SoldierId): void {
  changeNerves(referee, id, { moraleLost: referee.soldier(id).sheet.moraleLost - 1 });
  const label = moraleLabel(referee.soldier(id).sheet).text;
  referee.note(id, { cue: 'rally', label, text: `regains morale, and is ${label}`, rule: 'Q24' });
}

/** A word on the radio, which reaches any friend (Q24). */
export function communicate<Sheet extends Nerves>(): Action<Sheet> {
  return {
    id: 'communicate',
    name: 'Communicate',
    help: 'Talk a friend round: he rallies at once if suppressed in cover, or regains lost morale.',
    rule: 'Q24',
    purpose: 'aid',
    aimedAt: 'friend',
    barred: (situation) =>
      friendsInNeed(situation).length > 0
        ? null
        : refuse('no-target', 'No friend is suppressed in cover, or has lost morale.'),
    orders: (situation) => friendsInNeed(situation).map(({ id }) => ({ target: id })),
    plan(situation, { target }) {
      const { soldier, turn } = situation;
      const friend = friendsInNeed(situation).find(({ id }) => id === target);
      if (!friend) {
        return refuse('no-target', 'Pick a friend who is suppressed in cover, or has lost morale.');
      }
      const speaker = resolveOf(soldier, 0);
      const input = { speaker, friend: canRallyAtOnce(situation, friend) ? rallyOf(friend) : null };
      const headline = `Beat ${resolveTarget(speaker)}`;
      const own = { dice: [speaker.quality], headline, detail: 'the speaker’s roll', rule: 'Q24' };
      const prospect: Prospect = {
        soldier: friend.id,
        when: 'now',
        outcomes: outcomesOfCall(input, friend.sheet),
        breakdown: () => ({
          rolls: input.friend ? [own, rallyRoll(input.friend)] : [own],
          calls: [callOf(call, input)],
        }),
      };
      return {
        title: 'Communicate',
        after: soldier,
        turn: afterAction(turn),
        prospects: [prospect],
        perform(referee) {
          const purpose = `calls to ${friend.character.name}`;
          const gain = referee.roll(call, input, {
            soldier: soldier.id,
            against: friend.id,
            purpose,
          });
          const [label, text] =
            gain === null ? ['Unheeded', 'does not get through'] : ['On the radio', 'gets through'];
          referee.note(soldier.id, { cue: 'radio', label, text, rule: 'Q24' });
          if (gain === null) return;
          if (input.friend) takeRally(referee, friend.id, gain);
          else hearten(referee, friend.id);
        },
      };
    },
  };
}
