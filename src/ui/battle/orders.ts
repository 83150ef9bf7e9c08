import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Soundtrack } from '../../audio/index.ts';
import type { Action, Purpose, Situation } from '../../battle/action.ts';
import { offeredActions, optionsOf } from '../../battle/check.ts';
import { isRefusal, type Order } from '../../battle/command.ts';
import type { Ruleset } from '../../battle/ruleset.ts';
import { onBoard } from '../../grid/board.ts';
import { type Square, same } from '../../grid/square.ts';
import { inBarOrder } from '../hud/action-looks.ts';
import { device } from '../input/device.ts';
import type { Director } from './director.ts';
import { movePreview } from './far-move.ts';
import {
  aimOf,
  orderAt,
  type Preview,
  planOf,
  previewOf,
  soldiersAt,
  targetsOf,
  usualAttack,
} from './preview.ts';

/** An action that the player has picked, and how he has aimed it so far. */
interface Selection {
  /** A selection lasts only as long as the situation it was made in. */
  readonly situation: Situation;
  readonly action: Action;
  readonly order: Order | null;
  /** Whether he aimed it himself. Otherwise the game has suggested its target, or none. */
  readonly isPointed: boolean;
  readonly options: readonly string[];
}

type Picker = 'mouse' | 'touch' | 'cursor';

/** Turns pointing, clicking and keys into previews, and a confirmed preview into a command. */
export interface Orders {
  readonly situation: ReadonlySignal<Situation | null>;
  readonly pointed: ReadonlySignal<Square | null>;
  /** Null while he is free to move. */
  readonly selection: ReadonlySignal<Selection | null>;
  readonly preview: ReadonlySignal<Preview | null>;
  point(square: Square | null): void;
  pick(square: Square, pointer: Picker): void;
  /** Picks an action or, if it is picked already, confirms it. */
  choose(action: Action): void;
  toggle(option: string): void;
  nextTarget(step: 1 | -1): void;
  /** Picks the next action that he can take, and after the last goes back to moving. */
  nextAction(step: 1 | -1): void;
  confirm(): void;
  undo(): void;
  /** Drops the selection. False when there was none. */
  cancel(): boolean;
}

/** Actions whose many squares have no best one to offer. */
const POINTED_FIRST: readonly Purpose[] = ['propel', 'dash', 'face'];

export function createOrders(ruleset: Ruleset, director: Director, sound: Soundtrack): Orders {
  const situation = computed(() =>
    director.phase.value.name === 'orders' ? director.phase.value.situation : null,
  );
  const pointed = signal<Square | null>(null);
  const picked = signal<Selection | null>(null);
  const selection = computed(() =>
    picked.value?.situation === situation.value ? picked.value : null,
  );
  const move = ruleset.actions.find(({ purpose }) => purpose === 'move');

  const preview = computed((): Preview | null => {
    const now = situation.value;
    if (!now) return null;
    if (!selection.value) return pointed.value && unpromptedPreview(now, pointed.value);
    const { action, order, options } = selection.value;
    if (!order && !action.barred?.(now)) return null;
    return previewOf(ruleset, now, action, { ...order, ...(options.length > 0 && { options }) });
  });

  function unpromptedPreview(now: Situation, square: Square): Preview | null {
    const [there] = soldiersAt(now.view, square);
    const attack = usualAttack(ruleset, now);
    if (there?.status === 'fighting' && there.side === now.soldier.side) return null;
    if (there?.status === 'fighting' && attack) {
      const shot = previewOf(ruleset, now, attack, { target: there.id });
      // A marker that cannot be fired at is only a square to walk to.
      if (planOf(shot) || !now.view.markers.includes(there)) return shot;
    }
    return move && onBoard(now.view.board, square) ? movePreview(ruleset, now, move, square) : null;
  }

  function select(action: Action, order: Order | null): void {
    if (situation.value)
      picked.value = { situation: situation.value, action, order, isPointed: false, options: [] };
  }

  function point(square: Square | null): void {
    const chosen = selection.value;
    const order = chosen && square && orderAt(chosen.action, chosen.situation, square);
    batch(() => {
      pointed.value = square;
      if (!order) return;
      const aim = chosen.order && aimOf(chosen.situation, chosen.order);
      const isAimedThere = aim && same(aim, square);
      picked.value = { ...chosen, isPointed: true, ...(!isAimedThere && { order }) };
    });
  }

  function confirm(): void {
    const shown = preview.value;
    if (!shown) return;
    sound.cue(isRefusal(shown.answer) ? 'refuse' : 'click');
    if (!isRefusal(shown.answer)) void director.order(shown.command);
  }

  function pick(square: Square, pointer: Picker): void {
    // A finger cannot hover, so its first tap only points.
    const wasPointed = pointed.value !== null && same(pointed.value, square);
    const wasShown = pointer === 'mouse' || (wasPointed && selection.value?.isPointed !== false);
    point(square);
    const chosen = selection.value;
    const shown = preview.value;
    if (
      chosen &&
      (chosen.action.aimedAt === 'self' || !orderAt(chosen.action, chosen.situation, square))
    ) {
      picked.value = null;
    } else if (!chosen && shown && shown.action !== move) {
      select(shown.action, { target: shown.command.target });
      point(square);
    } else if (wasShown) confirm();
  }

  /** Whether there is nothing to weigh first: it passes, or it is free and can be undone. */
  function isImmediate({ action, answer }: Preview, now: Situation): boolean {
    if (isRefusal(answer) || action.aimedAt !== 'self') return false;
    // A thumb strays too easily to be trusted with a turn.
    const isThumb = device.value === 'touch' || device.value === 'pad';
    if (action.purpose === 'pass' || action.purpose === 'wait') return !isThumb;
    return answer.turn.actions === now.turn.actions && !answer.prospects && !answer.gates;
  }

  function takeUp(action: Action, now: Situation): void {
    const isPointed = action.aimedAt === 'square' && POINTED_FIRST.includes(action.purpose);
    const targets = isPointed ? [] : targetsOf(action, now);
    const kept = targets.find(
      ({ target }) => target !== undefined && target === selection.value?.order?.target,
    );
    if (action === move) picked.value = null;
    else select(action, kept ?? targets[0] ?? null);
  }

  function choose(action: Action): void {
    const now = situation.value;
    if (!now) return;
    if (action === selection.value?.action) {
      confirm();
      return;
    }
    takeUp(action, now);
    if (preview.value && isImmediate(preview.value, now)) confirm();
    else sound.cue(action.barred?.(now) ? 'refuse' : 'click');
  }

  return {
    situation,
    pointed,
    selection,
    preview,
    point,
    pick,
    choose,
    confirm,
    toggle(option) {
      const chosen = selection.value;
      if (!chosen || !optionsOf(chosen.action, chosen.situation).some(({ id }) => id === option))
        return;
      const others = chosen.options.filter((each) => each !== option);
      picked.value = {
        ...chosen,
        options: chosen.options.includes(option) ? others : [...others, option],
      };
    },
    nextTarget(step) {
      const now = situation.value;
      const chosen = selection.value;
      const action = chosen?.action ?? (now && usualAttack(ruleset, now));
      if (!now || !action) return;
      const targets = targetsOf(action, now);
      const place = targets.findIndex(
        (order) => JSON.stringify(order) === JSON.stringify(chosen?.order),
      );
      const order = targets.at(place < 0 ? 0 : (place + step) % targets.length) ?? null;
      picked.value = {
        situation: now,
        action,
        order,
        isPointed: false,
        options: chosen?.options ?? [],
      };
    },
    nextAction(step) {
      const now = situation.value;
      if (!now) return;
      const open = inBarOrder(offeredActions(ruleset, now)).filter(
        (each) => each === move || !each.barred?.(now),
      );
      const inHand = selection.value?.action ?? move;
      const next = open.at(((inHand ? open.indexOf(inHand) : -1) + step) % open.length);
      if (next) takeUp(next, now);
    },
    undo() {
      const phase = director.phase.value;
      sound.cue(phase.name === 'orders' && phase.canUndo ? 'undo' : 'refuse');
      director.undo();
    },
    cancel() {
      const had = selection.value !== null;
      picked.value = null;
      return had;
    },
  };
}
