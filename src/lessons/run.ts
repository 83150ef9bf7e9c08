import type { Command } from '../battle/command.ts';
import { soldierOf } from '../battle/state.ts';
import type { Faces } from '../dice/generator.ts';
import { keyOf } from '../match/command-key.ts';
import { type Match, startMatch } from '../match/match.ts';
import type { Skirmish } from '../match/skirmish.ts';
import { END_TURN } from './commands.ts';
import { facesOf } from './dice.ts';
import type { Challenge, Debrief, Lesson, Quiz, Step, Upshot } from './lesson.ts';
import { skirmishOf } from './scene.ts';
import { correctionFor, debriefOf, PLAYER, wordsOf } from './wording.ts';

/** All that the coach shows. */
export interface Progress {
  /** How many steps are done. */
  readonly done: number;
  /** Null once they all are. */
  readonly step: Step | null;
  readonly says: string;
  /** Of the step before. */
  readonly debrief: Debrief | null;
  /** Help after something that went amiss. */
  readonly remark: string | null;
  /** The order to point out. */
  readonly cue: Command | null;
  readonly takesOrders: boolean;
}

/** A lesson being played. What does not suit the present step is ignored. */
export interface Run {
  readonly lesson: Lesson;
  readonly skirmish: Skirmish;
  readonly match: Match;
  progress(): Progress;
  order(command: Command): void;
  /** Plays the enemy's turn that is waiting. */
  watch(): void;
  answer(choice: string): void;
  undo(): void;
  /** Goes back to where a step began, counting from 0. */
  backTo(step: number): void;
  /** Begins the step again, with its solution pointed out. */
  reveal(): void;
}

/** Whether a challenge has had a try that counts. Moving about does not. */
const TELLING: readonly string[] = ['struck', 'turnBegan', 'ended'];

export function startLesson(lesson: Lesson): Run {
  const skirmish = skirmishOf(lesson);
  const match = startMatch(skirmish);
  /** Each finished step, with how many commands there were by its end. */
  const passed: { readonly commands: number; readonly debrief: Debrief | null }[] = [];
  let remark: string | null = null;
  let isRevealed = false;

  const commands = (): number => match.moves().length - 1;
  const present = (): Step | undefined => lesson.steps[passed.length];
  const stepBegan = (): number => passed.at(-1)?.commands ?? 0;
  const movesSince = (count: number): ReturnType<Match['moves']> => match.moves().slice(count + 1);
  const upshotSince = (count: number): Upshot => ({
    events: movesSince(count).flatMap(({ events }) => events),
    view: match.view(PLAYER),
  });

  function pass(debrief: Debrief | null): void {
    passed.push({ commands: commands(), debrief });
    remark = null;
  }

  /** Plays a step's replies, until the player is needed or has the enemy's turn to watch. */
  function reply({ replies = {} }: Exclude<Step, Quiz>, faces: Faces): void {
    const given = new Map<number, number>();
    const waits = lesson.steps[passed.length + 1]?.kind === 'demonstration';
    for (let view = match.view(null); view.turn; view = match.view(null)) {
      const { id, side } = soldierOf(view, view.turn.soldier);
      const place = given.get(id) ?? 0;
      const written = replies[id]?.[place];
      if (!written && (side === PLAYER || waits)) return;
      given.set(id, place + 1);
      // The player may have left an enemy in no state to do as written.
      if (!written || match.execute(written, faces)) match.execute(END_TURN, faces);
    }
  }

  function takesOrders(): boolean {
    const kind = present()?.kind;
    return (kind === 'drill' || kind === 'challenge') && match.sideToPlay() === PLAYER;
  }

  /** The solution's next order, for as long as the player keeps to it. */
  function nextOf({ solution }: Challenge): Command | null {
    const given = movesSince(stepBegan()).map(({ command }) => command && keyOf(command));
    const isOnCourse = given.every((key, place) => key === solution.map(keyOf)[place]);
    return (isOnCourse && solution[given.length]) || null;
  }

  function backTo(step: number): void {
    passed.splice(step);
    match.rewind(stepBegan());
    remark = null;
    isRevealed = false;
  }

  return {
    lesson,
    skirmish,
    match,
    backTo,
    progress() {
      const step = present() ?? null;
      const isChallenge = step?.kind === 'challenge';
      const hasMissed = upshotSince(stepBegan()).events.some(({ type }) => TELLING.includes(type));
      return {
        done: passed.length,
        step,
        says: step ? wordsOf(step, match) : '',
        debrief: passed.at(-1)?.debrief ?? null,
        remark: remark ?? (isChallenge && (hasMissed || isRevealed) ? step.hint : null),
        cue: step?.kind === 'drill' ? step.order : isChallenge && isRevealed ? nextOf(step) : null,
        takesOrders: takesOrders(),
      };
    },
    order(command) {
      const step = present();
      if (!step || !('goal' in step) || !takesOrders()) return;
      const before = commands();
      const faces = facesOf(step.dice);
      remark = match.execute(command, faces)?.reason ?? null;
      if (remark !== null) return;
      reply(step, faces);
      const upshot = upshotSince(before);
      if (step.goal(upshot)) pass(debriefOf(step, upshot));
      else if (step.kind === 'drill') {
        match.rewind(before);
        remark = correctionFor(step, command, match);
      }
    },
    watch() {
      const step = present();
      if (step?.kind !== 'demonstration') return;
      reply(step, facesOf(step.dice));
      pass(debriefOf(step, upshotSince(stepBegan())));
    },
    answer(choice) {
      const step = present();
      if (step?.kind !== 'quiz') return;
      if (choice === step.answer) pass(step.debrief);
      else remark = `Not “${choice}”. ${step.hint}`;
    },
    undo() {
      if (!takesOrders() || !match.undo()) return;
      while (stepBegan() > commands()) passed.pop();
      remark = null;
    },
    reveal() {
      backTo(passed.length);
      isRevealed = true;
    },
  };
}

/** Plays the present step as it was written. */
export function solveStep(run: Run): void {
  const { step } = run.progress();
  if (step?.kind === 'drill') run.order(step.order);
  if (step?.kind === 'demonstration') run.watch();
  if (step?.kind === 'quiz') run.answer(step.answer);
  if (step?.kind === 'challenge') step.solution.forEach(run.order);
}
