import { type FightMove, sheetsOf } from '../../space/fight.ts';
import type { AnySaved } from '../sortie.ts';
import { type SavedEvent, written } from './events.ts';
import { checksum, SAVE_FORMAT, SAVE_VERSION } from './format.ts';

interface Line {
  readonly previous: string;
  readonly check: string;
  readonly text: string;
}

type Move = FightMove | { readonly events: readonly SavedEvent[] };

/** A battle is saved after every command, so each move is turned into text only once. */
const lines = new WeakMap<Move, Line>();

function lineOf(move: Move, previous: string): Line {
  const known = lines.get(move);
  if (known?.previous === previous) return known;
  const body = { ...move, events: move.events.map(written) };
  const check = checksum(body, previous);
  const line = { previous, check, text: JSON.stringify({ ...body, check }) };
  lines.set(move, line);
  return line;
}

function setupOf(saved: AnySaved): object {
  if ('sortie' in saved) {
    const { game, seed, seats, encounter } = saved.sortie;
    return { game: game.id, seed, seats, encounter, sheets: sheetsOf(saved.sortie) };
  }
  const { scenario, ruleset, options, seed, fog, seats } = saved.skirmish;
  return { ruleset: ruleset.id, options, seed, fog, seats, scenario };
}

/** The text of a save: JSON, with a line for each move. */
export function writeSave(saved: AnySaved): string {
  const setup = setupOf(saved);
  let check = checksum(setup);
  const head = JSON.stringify({
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    setup: { ...setup, check },
  });
  const texts = saved.moves.map((move) => {
    const line = lineOf(move, check);
    check = line.check;
    return line.text;
  });
  return `${head.slice(0, -1)},"moves":[\n${texts.join(',\n')}\n],"check":"${check}"}\n`;
}
