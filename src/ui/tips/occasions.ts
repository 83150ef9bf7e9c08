import type { Plan, Situation } from '../../battle/action.ts';
import { increments } from '../../battle/ballistics.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { isChoking } from '../../battle/vacuum.ts';
import { findKnown } from '../../battle/view.ts';
import { hasGravity } from '../../grid/board.ts';
import { lineOfFire } from '../../grid/cover.ts';
import { distance, includes } from '../../grid/square.ts';
import type { LogEntry } from '../../match/log.ts';
import { isMount } from '../../roster/vehicles.ts';
import { outlookOf } from '../battle/outlook.ts';
import { type Preview, planOf } from '../battle/preview.ts';
import { gripOf, surroundings, turnRuleOf } from '../hud/soldier-labels.ts';

/** What the player has before him. All of it comes from his side's view. */
interface Scene {
  readonly ruleset: Ruleset;
  /** Null when it is not his turn. */
  readonly situation: Situation | null;
  readonly preview: Preview | null;
  readonly log: readonly LogEntry[];
}

/** A rule's number, or nothing where its occasion has not come. */
type Occasion = string | false | null | undefined;

/** The lines of the log that still count as news. */
const RECENT_LINES = 10;

function ofSoldier(ruleset: Ruleset, { view, soldier }: Situation): Occasion[] {
  const { badge, tags, track } = ruleset.summary(soldier);
  return [
    turnRuleOf(ruleset),
    ...[...tags, ...surroundings(view, soldier), badge]
      .filter(({ tone }) => tone !== 'neutral')
      .map(({ rule }) => rule),
    soldier.pinned && 'Q21',
    soldier.pinned && 'F6',
    track && track.filled > 0 && track.rule,
    gripOf(view, soldier)?.rule,
  ];
}

function ofMove(ruleset: Ruleset, situation: Situation, plan: Plan): Occasion[] {
  const { onlookers } = outlookOf(ruleset, situation, plan);
  const endsOn = (kind: string): boolean =>
    situation.view.mission.objectives.some(
      (each) => each.kind === kind && includes(each.squares, plan.after.at),
    );
  return [
    plan.route?.push && 'B16',
    onlookers.length > 0 && 'B8',
    endsOn('hold') && 'A3',
    endsOn('exit') && 'A22',
  ];
}

function ofAttack(ruleset: Ruleset, { view, soldier }: Situation, preview: Preview): Occasion[] {
  const target = findKnown(view, preview.command.target);
  if (!target || target.side === soldier.side || preview.action.purpose !== 'shot') return [];
  const line = lineOfFire(view.board, soldier, target);
  const { weapon } = ruleset.summary(soldier);
  const flight = {
    squares: distance(soldier.at, target.at),
    zeroG: !hasGravity(view.board, soldier.at),
  };
  const isHidden = line?.shelter?.extent === 'full';
  const isExposed = ruleset.summary(target).tags.some(({ rule }) => rule === 'H15');
  return [
    view.markers.includes(target) && 'A5',
    isHidden && !isExposed && 'F5',
    line?.shelter && 'B8',
    isHidden && 'H15',
    line?.shelter?.soft && 'H18',
    line?.shelter && 'Q15',
    line && 'Q12',
    line && distance(line.origin, soldier.at) > 0 && 'B7',
    weapon && !isMount(weapon) && increments({ weapon, ...flight }) > 0 && 'H8',
  ];
}

function ofPreview(ruleset: Ruleset, situation: Situation, preview: Preview): Occasion[] {
  const plan = planOf(preview);
  if (!plan) return [];
  const { board } = situation.view;
  const { kick, gates = [], prospects = [] } = plan;
  const { slide } = outlookOf(ruleset, situation, plan);
  const { action } = preview;
  return [
    [kick?.flight, plan.route?.push, slide].some((flight) => flight?.end === 'adrift') && 'B19',
    slide && 'F9',
    isChoking(plan.board ?? board, plan.after) && 'B20',
    ...gates.map(({ rule }) => rule),
    // A single shot shares its rule with the burst, which is what that rule's tip is about.
    action.id !== 'single' && action.rule,
    action.purpose === 'aim' && 'F2',
    kick?.flight && 'B15',
    kick?.rule,
    plan.blast && !hasGravity(board, situation.soldier.at) && 'B18',
    ...(prospects[0]?.breakdown().rolls ?? []).map(({ rule }) => rule),
    ...ofAttack(ruleset, situation, preview),
    ...(plan.route ? ofMove(ruleset, situation, plan) : []),
  ];
}

function ofNews({ event, rule, steps }: LogEntry): Occasion[] {
  return [rule, ...steps.map(({ number }) => number), event.type === 'lost' && 'A5'];
}

/**
 * The rules that bear on the preview, then on his soldier, then on the news, latest first. It names
 * those of every ruleset, and `tipsFor` keeps the ones in play.
 */
export function rulesThatMatter({ ruleset, situation, preview, log }: Scene): string[] {
  return [
    ...(situation && preview ? ofPreview(ruleset, situation, preview) : []),
    ...(situation ? ofSoldier(ruleset, situation) : []),
    ...log.slice(-RECENT_LINES).reverse().flatMap(ofNews),
  ].filter((number) => typeof number === 'string');
}
