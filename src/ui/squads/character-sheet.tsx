import type { JSX } from 'preact';
import type { Ruleset } from '../../battle/ruleset.ts';
import type { Summary, Track } from '../../battle/summary.ts';
import { armsOf } from '../../roster/arms.ts';
import { type Character, nameOf } from '../../roster/character.ts';
import { called } from '../../squad/faults.ts';
import { summaryOf } from '../../squad/trial.ts';
import { Stats } from '../hud/gauges.tsx';
import { Sheet } from '../parts/sheet.tsx';
import './character-sheet.css';
import { counted } from '../../words/amounts.ts';
import { SoldierPortrait } from './soldier-portrait.tsx';

/** What a battle's sheet leaves out: his rounds for every gun, and his specialities by name. */
function ownLines(soldier: Character): Summary['sheet'] {
  return [
    ...(soldier.specialities ?? []).map(({ skill, name, level }) => ({
      name: `${nameOf(skill)} (${name})`,
      value: `level ${level}`,
    })),
    ...armsOf(soldier).map(({ name, rounds, magazine }) => ({
      name,
      value: `${counted(rounds, 'round')}, ${magazine} to a load`,
    })),
  ];
}

const LONGEST_FIGURE = 14;

/** Figures are set in columns, and words run across the sheet. */
function isFigure({ value }: Summary['sheet'][number]): boolean {
  return value.length <= LONGEST_FIGURE && /\d/.test(value) && !value.includes('×');
}

/** Empty boxes, to be ticked with a pencil. */
function Boxes({ track: { name, boxes, notches } }: { readonly track: Track }): JSX.Element {
  return (
    <p class="pencil-track" role="img" aria-label={`${name}: ${boxes} boxes`}>
      <span class="eyebrow">{name}</span>
      {Array.from({ length: boxes }, (_, box) => (
        <i key={box} data-notch={notches.includes(box)} />
      ))}
    </p>
  );
}

/** A soldier as one ruleset has him at the start of a battle. */
export function CharacterSheet({
  soldier,
  ruleset,
}: {
  readonly soldier: Character;
  readonly ruleset: Ruleset;
}): JSX.Element {
  const { arms, ammunition, stats, track, sheet } = summaryOf(soldier, ruleset);
  const lines = [...sheet, ...ownLines(soldier)];
  return (
    <article class="panel character-sheet" aria-label={`${called(soldier)} under ${ruleset.name}`}>
      <header>
        <SoldierPortrait soldier={soldier} />
        <div>
          <p class="eyebrow">
            {ruleset.name}
            {soldier.hero && ' · hero'}
          </p>
          <h3>{called(soldier)}</h3>
          <p class="dim small">{ammunition ? `${arms} · ${ammunition}` : arms}</p>
        </div>
        <Stats stats={stats} />
      </header>
      <Sheet lines={lines.filter((line) => !isFigure(line))} />
      <div class="sheet-figures">
        <Sheet lines={lines.filter(isFigure)} />
      </div>
      {track && <Boxes track={track} />}
    </article>
  );
}
