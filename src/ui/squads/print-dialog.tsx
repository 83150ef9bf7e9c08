import type { JSX } from 'preact';
import { squadFaults } from '../../squad/faults.ts';
import type { Squad } from '../../squad/squad.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Press } from '../parts/press.tsx';
import { CharacterSheet } from './character-sheet.tsx';
import { RulesetField } from './fields.tsx';
import './print.css';
import { dollars } from '../../words/amounts.ts';
import { judgedBy } from './ruleset.ts';
import { describeSquad } from './words.ts';

/** The sheets as they will be on paper. While it is open, they are all that the page prints. */
export function PrintDialog({
  squad,
  onClose,
}: {
  readonly squad: Squad;
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="Print character sheets" wide onClose={onClose}>
      <div class="row bottom">
        <RulesetField
          label="Sheets for"
          value={judgedBy.value}
          onChange={(next) => {
            judgedBy.value = next;
          }}
        />
        <Press name="Print these sheets" look="primary" act={() => print()} />
      </div>
      <div class="paper">
        <header>
          <h2>{squad.name}</h2>
          <p>
            {describeSquad(squad)} of {dollars(squad.budget)}
          </p>
          {squadFaults(squad).map(({ text }, place) => (
            <p key={place}>Illegal: {text}</p>
          ))}
        </header>
        {squad.soldiers.map((soldier, place) => (
          <CharacterSheet key={place} soldier={soldier} ruleset={judgedBy.value} />
        ))}
      </div>
    </Dialog>
  );
}
