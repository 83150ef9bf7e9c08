import { effect, type ReadonlySignal } from '@preact/signals';
import type { View } from '../../battle/view.ts';
import { type Match, startMatch } from '../../match/match.ts';
import type { Skirmish } from '../../match/skirmish.ts';
import { forgetAnswers } from '../../memo/lasting.ts';
import { createStage } from '../../render/create-stage.ts';
import type { Moment, Stage } from '../../render/stage.ts';
import { SCENARIOS } from '../../scenario/built-in.ts';
import { lookOf } from '../../scenario/deploy.ts';
import { beat } from '../battle/beat.ts';
import { insetsOf } from '../battle/insets.ts';
import { createPicturer } from '../battle/picture.ts';
import { startThinker, type Thinker } from '../battle/thinker.ts';
import { until } from '../pages/until.ts';
import { settings } from '../preferences.ts';
import { usualSkirmish, WATCH } from '../skirmish.ts';

/** A larger battle would take more of the processor than scenery should. */
const MOST_SOLDIERS = 12;
const SHOWN = SCENARIOS.filter(
  ({ sides }) => sides.flatMap(({ soldiers }) => soldiers).length <= MOST_SOLDIERS,
);

/** The fewest squares in view beside the menu. */
const ACROSS = 19;
const BETWEEN_COMMANDS = 160;
const LINGER = 2000;
/** As long as title.css takes to fade the board. */
const FADE_TIME = 1000;

/** Where the title's battles are shown. */
export interface Venue {
  readonly board: HTMLElement;
  /** The part of the board that the menu leaves clear. */
  readonly clearing: HTMLElement;
  readonly isHeld: ReadonlySignal<boolean>;
  readonly ended: AbortSignal;
  /** Gets a scenario's name when it is ready to be seen, and null when it should fade. */
  onShow(name: string | null): void;
}

/** Has the AI give one command. False once the battle is over. */
async function advance({ seats }: Skirmish, match: Match, thinker: Thinker): Promise<boolean> {
  const side = match.sideToPlay();
  if (side === null) return false;
  const command = await thinker.decide(seats[side], match.view(side), match.decisionSeed());
  const refusal = match.execute(command);
  if (refusal) throw new Error(`“${command.action}” was refused: ${refusal.reason}`);
  return true;
}

/** Fills the clearing with the board, about the soldier who is to act. The camera follows from there. */
function closeIn(stage: Stage, clearing: HTMLElement, { board, soldiers, turn }: View): void {
  const scale = stage.screenPoint({ x: 1, y: 0 }).x - stage.screenPoint({ x: 0, y: 0 }).x;
  const wanted = Math.min(clearing.clientHeight / board.height, clearing.clientWidth / ACROSS);
  if (wanted > scale) stage.zoom(wanted / scale);
  stage.reveal(soldiers.filter(({ id }) => id === turn?.soldier).map(({ at }) => at));
}

async function showBattle(skirmish: Skirmish, venue: Venue, ended: AbortSignal): Promise<void> {
  const { board, clearing, isHeld } = venue;
  const released = (): Promise<void> => until(() => !isHeld.value, ended);
  const match = startMatch(skirmish);
  const thinker = startThinker(skirmish.ruleset.id, ended);
  const pictureOf = createPicturer(skirmish.ruleset);
  let told = 0;
  let opening = match.view(null);
  // The march to contact is played unseen, so that the first thing shown is a shot.
  while (!match.events().some(({ type }) => type === 'fired')) {
    [told, opening] = [match.events().length, match.view(null)];
    await released();
    if (!(await advance(skirmish, match, thinker))) return;
  }

  const stage = await createStage({
    parent: board,
    insets: insetsOf(board, clearing),
    look: lookOf(skirmish.scenario),
    picture: pictureOf(opening),
    renderer: settings.peek().renderer,
    reducedMotion: false,
    isScenery: true,
    onHover() {},
    onPick() {},
    onCancel() {},
    onCamera() {},
  });
  if (ended.aborted) return stage.destroy();
  closeIn(stage, clearing, opening);
  let latest: Moment | null = null;
  const sizes = new ResizeObserver(() => stage.setInsets(insetsOf(board, clearing)));
  sizes.observe(clearing);
  const stopHolding = effect(() => {
    if (isHeld.value && latest) void stage.play(latest, [], 'instant');
  });
  for (const dispose of [stopHolding, () => sizes.disconnect(), stage.destroy])
    ended.addEventListener('abort', () => dispose());

  venue.onShow(skirmish.scenario.name);
  await beat(FADE_TIME);
  do {
    const moments = match
      .sightings(null, told)
      .map(({ event, view }) => ({ event, picture: pictureOf(view) }));
    told = match.events().length;
    for (const [place, moment] of moments.entries()) {
      await released();
      if (ended.aborted) return;
      latest = moment;
      await stage.play(moment, moments.slice(place + 1), settings.peek().speed);
    }
    await beat(BETWEEN_COMMANDS);
  } while (await advance(skirmish, match, thinker));
  await beat(LINGER);
  await released();
  venue.onShow(null);
  await new Promise((resolve) => setTimeout(resolve, FADE_TIME));
}

/** Plays one scenario after another, with no sound and no save, until the venue ends. */
export async function showBattles(venue: Venue): Promise<void> {
  for (let place = Math.floor(Math.random() * SHOWN.length); !venue.ended.aborted; place++) {
    const skirmish = { ...usualSkirmish(WATCH, SHOWN[place % SHOWN.length]), fog: false };
    const lifetime = new AbortController();
    venue.ended.addEventListener('abort', () => lifetime.abort(), { signal: lifetime.signal });
    lifetime.signal.addEventListener('abort', forgetAnswers);
    await showBattle(skirmish, venue, lifetime.signal).finally(() => lifetime.abort());
  }
}
