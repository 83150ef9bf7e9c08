import { batch, computed, signal } from '@preact/signals';
import { type Command, isRefusal } from '../../battle/command.ts';
import type { SoldierId } from '../../battle/state.ts';
import { seededFaces } from '../../dice/generator.ts';
import { FileError } from '../../files/error.ts';
import type { Story } from '../../match/story.ts';
import { DEFAULT_RULESET } from '../../rulesets/index.ts';
import { begun, type History, redone, stepped, undone } from '../editing/history.ts';
import { createMessenger } from '../editing/messages.tsx';
import { currentRun } from '../editing/run.ts';
import type { Place } from '../routes.ts';
import { freshSeed } from '../skirmish.ts';
import { cue } from '../sound/output.ts';
import { addressOf, faultOf, readAddress } from './address.ts';
import { LENSES, type Lens } from './lenses/index.ts';
import { FIRING_RANGE, tableOn } from './table/grounds.ts';
import type { Table } from './table/table.ts';
import { act, nextRound, type Played } from './table/turns.ts';

// These outlive the screen, so that a visit to the editor costs neither the table nor its undo.
export const history = signal<History<Table>>(begun(tableOn(FIRING_RANGE, DEFAULT_RULESET)));
export const lens = signal<Lens>(LENSES[0]);
export const { message, tell, decline } = createMessenger();
/** What a drag would leave if it ended now. */
export const preview = signal<Table | null>(null);
/** What the board is acting out, and the table from before it, which the panels go on showing. */
export const playing = signal<{ readonly before: Table; readonly story: Story } | null>(null);

export const present = computed(() => history.value.present);
export const shown = computed(() => playing.value?.before ?? preview.value ?? present.value);
export const address = computed(() => addressOf(present.value, lens.value));

/** Undo does not wind the dice back, so a shot that is fired again is rolled again. */
const faces = seededFaces(freshSeed());

function advance(next: History<Table>): void {
  batch(() => {
    history.value = next;
    preview.value = null;
    playing.value = null;
    message.value = null;
  });
}

export function select(selected: SoldierId): void {
  advance({ ...history.value, present: { ...present.value, selected }, run: null });
}

function isAlike(a: Table, b: Table): boolean {
  const factsOf = ({ setup, ruleset, battle }: Table): string =>
    JSON.stringify([setup, ruleset.id, battle.options, battle.board, battle.soldiers]);
  return factsOf(a) === factsOf(b);
}

/** Makes one step of undo, unless it changes nothing or cannot be kept. Says whether it did. */
export function change(edit: (table: Table) => Table): boolean {
  const table = edit(present.value);
  const fault = faultOf(table.setup);
  const isMade = !fault && !isAlike(table, present.value);
  advance(isMade ? stepped(history.value, table, currentRun()) : history.value);
  if (fault) decline(`That cannot be done. ${fault}.`);
  if (isMade && currentRun() === null) cue('place');
  return isMade;
}

function play({ table, story }: Played): void {
  const before = present.value;
  batch(() => {
    advance(stepped(history.value, table));
    playing.value = { before, story };
  });
}

export function order(command: Command): void {
  const done = act(present.value, command, faces);
  if (isRefusal(done)) decline(done.reason);
  else play(done);
}

export function passRound(): void {
  play(nextRound(present.value, faces));
}

export function undo(): void {
  cue('undo');
  advance(undone(history.value));
}

export function redo(): void {
  cue('place');
  advance(redone(history.value));
}

let hasOpened = false;

function layOut(linked: ReturnType<typeof readAddress>): void {
  lens.value = linked.lens;
  if (addressOf(linked.table, linked.lens) === address.value) return;
  advance(hasOpened ? stepped(history.value, linked.table) : begun(linked.table));
}

/** Lays out what an address holds. A bare one leaves the table as it was; so does a bad one, which gives false. */
export function visit(place: Place): boolean {
  advance(history.value);
  try {
    if (place.id || place.query.size > 0) layOut(readAddress(place));
    return true;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    decline(
      `That link cannot be followed: ${error.message}. This is “${present.value.setup.name}” instead.`,
    );
    return false;
  } finally {
    hasOpened = true;
  }
}
