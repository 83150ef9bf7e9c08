import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Alternative, Explanation } from '../../ai/explanation.ts';
import { otherSide } from '../../battle/state.ts';
import type { View } from '../../battle/view.ts';
import { keyOf } from '../../match/command-key.ts';
import type { Decision, Match } from '../../match/match.ts';
import { HUMAN, type Skirmish } from '../../match/skirmish.ts';
import type { Thinker } from '../battle/thinker.ts';
import { settings } from '../preferences.ts';
import { enquire } from './enquiry.ts';
import { withOpening } from './opening.ts';
import { isPrivate, type Openness, opennessOf, publicPartOf } from './secrets.ts';
import { createSpotlight, litOption, type Spotlight } from './spotlight.ts';

/** One of an AI's decisions, thought through again. */
export interface Thought extends Decision {
  /** Its place among the battle's commands. */
  readonly number: number;
  readonly explanation: Explanation;
  /** False if the command came from another player, or from an older version of this one. */
  readonly isFaithful: boolean;
}

/** The AI's past decisions, and the one that the player is looking into. */
export interface Thoughts {
  readonly hasAi: boolean;
  readonly openness: ReadonlySignal<Openness>;
  /** The numbers of the commands that can be explained. */
  readonly numbers: ReadonlySignal<readonly number[]>;
  /** The number of the one that should be shown, which `thought` follows. */
  readonly wanted: ReadonlySignal<number | null>;
  readonly thought: ReadonlySignal<Thought | null>;
  readonly problem: ReadonlySignal<string | null>;
  readonly spotlight: Spotlight;
  /** The option that the board shows. */
  readonly shown: ReadonlySignal<Alternative | null>;
  /** The battle as it stood at that decision, while the player looks into it. */
  readonly past: ReadonlySignal<View | null>;
  /** He has stepped to a decision or pressed an option, and stays there until `release`. */
  readonly isHeld: ReadonlySignal<boolean>;
  /** The decision before or after the one shown. */
  neighbour(step: 1 | -1): number | undefined;
  step(step: 1 | -1): void;
  pick(option: number): void;
  /** Back to the present. False when he was there already. */
  release(): boolean;
}

interface ThoughtSources {
  readonly skirmish: Skirmish;
  readonly match: Match;
  readonly thinker: Thinker;
  /** How many commands there are. */
  readonly length: ReadonlySignal<number>;
  /** How many of them the screen has got to. */
  readonly moment: ReadonlySignal<number>;
  /** Nothing is being played on the board. */
  readonly isStill: ReadonlySignal<boolean>;
  /** Stops the battle or the replay, so that a decision can be studied. */
  readonly stopAt: (number: number) => void;
  readonly ended: AbortSignal;
}

export function createThoughts(sources: ThoughtSources): Thoughts {
  const { skirmish, match, thinker, length, moment, isStill, stopAt, ended } = sources;
  const { seats, ruleset } = skirmish;
  const spotlight = createSpotlight();
  const held = signal<number | null>(null);
  const openness = computed(() => {
    const isFinished = match.giverOf(length.value + 1) === null && match.sideToPlay() === null;
    return opennessOf(skirmish, isFinished);
  });
  const numbers = computed(() => {
    if (!settings.value.showsThinking || openness.value === 'none') return [];
    return match
      .moves()
      .slice(0, length.value + 1)
      .flatMap(({ command }, number) => {
        const side = match.giverOf(number);
        if (side === null || !command || seats[side] === HUMAN) return [];
        return openness.value === 'public' && isPrivate(ruleset, command) ? [] : number;
      });
  });
  const wanted = computed(
    () => numbers.value.findLast((number) => number <= (held.value ?? moment.value)) ?? null,
  );

  async function thinkAgain(number: number): Promise<Thought> {
    const decision = match.decision(number);
    const explanation = await thinker.explain(seats[decision.side], decision.view, decision.seed);
    const isFaithful = keyOf(explanation.command) === keyOf(decision.command);
    return {
      ...decision,
      number,
      isFaithful,
      explanation: withOpening(ruleset, decision.view, explanation),
    };
  }

  const reply = enquire(wanted, thinkAgain, ended);
  const hasReply = computed(() => wanted.value !== null);
  const thought = computed((): Thought | null => {
    const whole = hasReply.value ? (reply.value?.answer ?? null) : null;
    if (!whole || openness.value === 'all') return whole;
    return { ...whole, explanation: publicPartOf(ruleset, whole.explanation) };
  });
  const isLooking = computed(() => held.value !== null || spotlight.lit.value !== null);

  function neighbour(step: 1 | -1): number | undefined {
    const from = wanted.value ?? 0;
    return step > 0
      ? numbers.value.find((number) => number > from)
      : numbers.value.findLast((number) => number < from);
  }

  function hold(number: number, option: number | null): void {
    batch(() => {
      held.value = number;
      spotlight.picked.value = option;
    });
    stopAt(number);
  }

  return {
    hasAi: seats.some((seat) => seat !== HUMAN),
    openness,
    numbers,
    wanted,
    thought,
    problem: computed(() => (hasReply.value ? (reply.value?.problem ?? null) : null)),
    spotlight,
    shown: computed(() => {
      const explanation = thought.value?.explanation;
      return explanation?.alternatives[litOption(spotlight, explanation)] ?? null;
    }),
    past: computed(() => {
      if (!thought.value || !isLooking.value || !isStill.value) return null;
      const { view, number, side } = thought.value;
      // Its own view would show the angles that its side holds.
      return openness.value === 'all' ? view : match.asOf(number - 1).view(otherSide(side));
    }),
    isHeld: computed(() => held.value !== null && hasReply.value),
    neighbour,
    step(step) {
      const number = neighbour(step);
      if (number !== undefined) hold(number, null);
    },
    pick(option) {
      if (thought.value) hold(thought.value.number, option);
    },
    release() {
      const wasHeld = held.peek() !== null && hasReply.peek();
      batch(() => {
        held.value = null;
        spotlight.clear();
      });
      return wasHeld;
    },
  };
}
