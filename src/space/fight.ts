import { isRefusal, type Refusal, refuse } from '../battle/command.ts';
import { BOTH_SIDES, type Side } from '../battle/state.ts';
import { decisionSeed, type Faces, resumedFaces, seededFaces } from '../dice/generator.ts';
import { checkCommand } from './check.ts';
import type { Encounter, Entrant } from './encounter.ts';
import type { FightEvent, Told } from './events.ts';
import type { FightState, Onlooker, SpaceGame } from './game.ts';
import type { FightCommand, FightPlan } from './prompt.ts';
import { applyEvent, type Umpire, umpireFor } from './umpire.ts';

export interface FightSetup<State extends FightState = FightState, Own extends Told = Told> {
  readonly game: SpaceGame<State, Own>;
  readonly encounter: Encounter;
  readonly seed: number;
  /** Those that a save kept. Otherwise they come from the game's tables. */
  readonly sheets?: readonly unknown[];
}

/** One command and all that came of it. The opening is a move with no command. */
export interface FightMove<Own extends Told = Told> {
  readonly command: FightCommand | null;
  readonly events: readonly FightEvent<Own>[];
  /** The generator's state afterwards. */
  readonly dice: readonly number[];
}

/** An event as an onlooker got it, between his views before and after. */
export interface Glimpse<State = FightState, Own extends Told = Told> {
  readonly event: FightEvent<Own>;
  readonly before: State;
  readonly after: State;
}

/** A fight in progress. It alone holds the true state and the generator. */
export interface Fight<State extends FightState = FightState, Own extends Told = Told> {
  /** Null once it is over. */
  sideToPlay(): Side | null;
  /** As things stand now, or stood after so many moves. */
  view(onlooker: Onlooker, moves?: number): State;
  moves(): readonly FightMove<Own>[];
  /** What an onlooker saw of one move, counting from 0. */
  glimpses(onlooker: Onlooker, move: number): Glimpse<State, Own>[];
  /** Carries out a command of the side to play, or says why not. A script stands in for the dice. */
  execute(command: FightCommand, script?: Faces): FightPlan | Refusal;
  /** Chances for the next decision, so that an AI never touches the fight's dice. */
  decisionFaces(): Faces;
}

/** An encounter's craft in the order of their ids. */
export function craftOf({ sides }: Encounter): (Entrant & { readonly side: Side })[] {
  return BOTH_SIDES.flatMap((side) => sides[side].craft.map((each) => ({ ...each, side })));
}

export function sheetsOf({
  game,
  encounter,
  sheets,
}: Omit<FightSetup, 'seed'>): readonly unknown[] {
  return sheets ?? craftOf(encounter).map((each) => game.sheetOf(each));
}

/** Starts a fight or, given its moves so far, takes it up where they end. */
export function startFight<State extends FightState, Own extends Told>(
  setup: FightSetup<State, Own>,
  past: readonly FightMove<Own>[] = [],
  openingScript?: Faces,
): Fight<State, Own> {
  const { game, encounter, seed } = setup;
  const start = game.start(encounter, sheetsOf(setup));
  const states = [start];
  const moves: FightMove<Own>[] = [];
  const after = (count = moves.length): State => states[count] ?? start;
  const apply = (state: State, event: FightEvent<Own>): State => applyEvent(game, state, event);
  const sideToPlay = (): Side | null => game.prompt(after())?.side ?? null;

  function record(move: FightMove<Own>): void {
    states.push(move.events.reduce(apply, after()));
    moves.push(move);
  }

  function run(command: FightCommand | null, script: Faces | undefined): void {
    const faces = resumedFaces(moves.at(-1)?.dice ?? seededFaces(seed).state());
    const umpire: Umpire<State, Own> = umpireFor(game, after(), script ?? faces);
    if (command) game.perform(umpire, command);
    else game.open(umpire);
    record({ command, events: umpire.events(), dice: faces.state() });
  }

  for (const move of past) record(move);
  if (past.length === 0) run(null, openingScript);

  return {
    sideToPlay,
    moves: () => moves,
    view: (onlooker, count) => game.viewOf(after(count), onlooker),
    decisionFaces: () => seededFaces(decisionSeed(seed, moves.length)),
    glimpses(onlooker, move) {
      let state = after(move);
      return (moves[move]?.events ?? []).flatMap((event) => {
        const before = game.viewOf(state, onlooker);
        state = apply(state, event);
        const isSeen = onlooker === null || (event.secretTo ?? onlooker) === onlooker;
        return isSeen ? [{ event, before, after: game.viewOf(state, onlooker) }] : [];
      });
    },
    execute(command, script) {
      const side = sideToPlay();
      if (side === null) return refuse('battle-over', 'The fight is over.');
      const plan = checkCommand(game, game.viewOf(after(), side), command);
      if (!isRefusal(plan)) run(command, script);
      return plan;
    },
  };
}
