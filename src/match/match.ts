import { apply } from '../battle/apply.ts';
import { type Command, isRefusal, type Refusal } from '../battle/command.ts';
import type { BattleEvent } from '../battle/events.ts';
import { execute, open, sideToPlay } from '../battle/execute.ts';
import type { Ruleset } from '../battle/ruleset.ts';
import type { Battle, Side } from '../battle/state.ts';
import { type View, viewOf } from '../battle/view.ts';
import {
  decisionSeed,
  type Faces,
  resumedFaces,
  type SeededFaces,
  seededFaces,
} from '../dice/generator.ts';
import { deploy } from '../scenario/deploy.ts';
import type { Scenario } from '../scenario/schema.ts';
import { type Checkpoint, type Story, storyOf } from './story.ts';

export interface Setup {
  readonly scenario: Scenario;
  readonly ruleset: Ruleset;
  readonly seed: number;
  readonly fog: boolean;
  /** The ruleset's optional rules to play with. */
  readonly options?: readonly string[];
}

/** One command and all that came of it. The opening of the battle is a move with no command. */
export interface Move {
  readonly command: Command | null;
  readonly events: readonly BattleEvent[];
  /** The generator's state afterwards. */
  readonly dice: readonly number[];
}

/** A command that has been given, with all that an AI had to go on in giving it. */
export interface Decision {
  readonly side: Side;
  readonly view: View;
  readonly seed: number;
  readonly command: Command;
}

/** A battle in progress. It alone holds the true state and the generator. */
export interface Match extends Story {
  readonly setup: Setup;
  /** Null once the battle is over. */
  sideToPlay(): Side | null;
  /** Carries out a command of the side to play, or says why not. A script stands in for the dice. */
  execute(command: Command, script?: Faces): Refusal | null;
  moves(): readonly Move[];
  /** The battle as it stood after so many commands. */
  asOf(commands: number): Story;
  /** A seed for the next decision's own chances, so that an AI never touches the battle's dice. */
  decisionSeed(): number;
  /** Who gave a command, counting from 1. Null if there is no such command. */
  giverOf(number: number): Side | null;
  /** A past command, counting from 1. */
  decision(number: number): Decision;
  canUndo(): boolean;
  /** Takes back the last command, if it rolled and revealed nothing. False when it cannot. */
  undo(): boolean;
  /** Takes back all but so many commands, whatever they rolled. */
  rewind(commands: number): void;
}

function commits(event: BattleEvent, side: Side | null): boolean {
  if (event.type === 'spotted') return event.side === side;
  if (event.type === 'noted') return event.note.cue === 'alert';
  return ['rolled', 'struck', 'switched', 'turnBegan', 'roundBegan', 'ended'].includes(event.type);
}

/** Starts a battle or, given its moves so far, takes it up where they end. */
export function startMatch(setup: Setup, past: readonly Move[] = []): Match {
  const { scenario, ruleset, seed, fog, options } = setup;
  const start: Checkpoint = { battle: deploy(scenario, ruleset, fog, options), eventCount: 0 };
  const checkpoints = [start];
  const moves: Move[] = [];
  const events: BattleEvent[] = [];
  const latest = (): Battle => (checkpoints.at(-1) ?? start).battle;
  const dice = (): SeededFaces => resumedFaces(moves.at(-1)?.dice ?? seededFaces(seed).state());

  function record(move: Move, battle: Battle): void {
    moves.push(move);
    for (const event of move.events) events.push(event);
    checkpoints.push({ battle, eventCount: events.length });
  }

  function giverOf(number: number): Side | null {
    const before = checkpoints[number];
    return before && moves[number]?.command ? sideToPlay(before.battle) : null;
  }

  function decision(number: number): Decision {
    const [side, before, command] = [giverOf(number), checkpoints[number], moves[number]?.command];
    if (side === null || !before || !command) throw new Error(`There is no command ${number}`);
    return { side, view: viewOf(before.battle, side), seed: decisionSeed(seed, number), command };
  }

  function canUndo(): boolean {
    const [move, before] = [moves.at(-1), checkpoints.at(-2)];
    if (!move?.command || !before) return false;
    const side = sideToPlay(before.battle);
    return !move.events.some((event) => commits(event, side));
  }

  function rewind(commands: number): void {
    moves.splice(commands + 1);
    checkpoints.splice(commands + 2);
    events.splice(checkpoints.at(-1)?.eventCount ?? 0);
  }

  for (const move of past) record(move, move.events.reduce(apply, latest()));
  if (past.length === 0) {
    const faces = dice();
    const opening = open(ruleset, start.battle, faces);
    record({ command: null, events: opening.events, dice: faces.state() }, opening.battle);
  }

  return {
    ...storyOf(start, checkpoints, events),
    setup,
    canUndo,
    giverOf,
    decision,
    rewind,
    moves: () => moves,
    sideToPlay: () => sideToPlay(latest()),
    decisionSeed: () => decisionSeed(seed, moves.length),
    asOf(commands) {
      const passed = checkpoints.slice(0, commands + 2);
      return storyOf(start, passed, events.slice(0, passed.at(-1)?.eventCount));
    },
    execute(command, script) {
      const faces = dice();
      const done = execute(ruleset, latest(), command, script ?? faces);
      if (isRefusal(done)) return done;
      record({ command, events: done.events, dice: faces.state() }, done.battle);
      return null;
    },
    undo() {
      if (!canUndo()) return false;
      rewind(moves.length - 2);
      return true;
    },
  };
}
