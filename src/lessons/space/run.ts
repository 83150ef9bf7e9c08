import { isRefusal } from '../../battle/command.ts';
import { type Fight, startFight } from '../../space/fight.ts';
import { type FightCommand, usualCommand } from '../../space/prompt.ts';
import { facesOf } from '../dice.ts';
import type { SpaceLesson, SpaceStep } from './lesson.ts';

/** A lesson in space, played on a real fight with no screen. */
export interface SpaceRun {
  readonly fight: Fight;
  done(): number;
  /** Null once the lesson is complete. */
  step(): SpaceStep | null;
  /** What the last step showed. */
  debrief(): string | null;
  /** The command that the step waits for. */
  wanted(): FightCommand | null;
  /** Carries out that command and the enemy's replies. Any other is not carried out: false. */
  give(command: FightCommand): boolean;
}

export function startSpaceLesson(lesson: SpaceLesson, stepsDone = 0): SpaceRun {
  const { game, encounter, sheets, steps } = lesson;
  const fight = startFight({ game, encounter, sheets, seed: 0 }, [], facesOf(lesson.opening));
  let done = 0;
  let debrief: string | null = null;

  function commandWith(choices: FightCommand['choices']): FightCommand | null {
    const prompt = game.prompt(fight.view(fight.sideToPlay()));
    const usual = prompt && usualCommand(prompt);
    return usual && { ...usual, choices: { ...usual.choices, ...choices } };
  }

  function carryOut(command: FightCommand | null, dice: SpaceStep['dice']): void {
    if (!command || isRefusal(fight.execute(command, facesOf(dice))))
      throw new Error(`The lesson ${lesson.id} cannot go on at step ${done + 1}`);
  }

  function reply(dice: SpaceStep['dice']): void {
    while (fight.sideToPlay() === 1) carryOut(commandWith(lesson.enemy(fight.view(1))), dice);
  }

  const step = (): SpaceStep | null => steps[done] ?? null;
  const wanted = (): FightCommand | null => {
    const wants = step()?.wants;
    return wants ? commandWith(wants) : null;
  };

  function give(command: FightCommand | null): boolean {
    const [now, right] = [step(), wanted()];
    const isAlike = ([field, option]: [string, string]): boolean =>
      command?.choices[field] === option;
    if (!now || !right || !Object.entries(right.choices).every(isAlike)) return false;
    const before = fight.moves().length;
    carryOut(right, now.dice);
    reply(now.dice);
    const events = fight
      .moves()
      .slice(before)
      .flatMap((move) => move.events);
    debrief = now.debrief?.(events, fight.view(0)) ?? null;
    done++;
    return true;
  }

  reply(lesson.opening);
  for (let skipped = 0; skipped < stepsDone; skipped++) give(wanted());
  return { fight, step, wanted, give, done: () => done, debrief: () => debrief };
}
