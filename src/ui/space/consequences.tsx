import type { JSX } from 'preact';
import type { Consequences, Contingencies, Forecast } from '../../space/prompt.ts';
import { OddsBar } from '../hud/odds-bar.tsx';
import { FoldedWorking } from '../hud/prospects.tsx';
import { RuleTag } from '../parts/rule-tag.tsx';

function ForecastView({
  forecast,
  isFirst,
}: {
  readonly forecast: Forecast;
  readonly isFirst: boolean;
}): JSX.Element {
  const { title, detail, outcomes } = forecast;
  return (
    <div class="prospect">
      <p class="forecast-title">
        <b>{title}</b> <span class="dim small">{detail}</span>
      </p>
      <OddsBar outcomes={outcomes} />
      <FoldedWorking breakdown={forecast} isChief={isFirst} />
    </div>
  );
}

function ContingencyTable({
  table: { title, rule, headings, rows },
}: {
  readonly table: Contingencies;
}): JSX.Element {
  return (
    <div class="ruled contingencies">
      <p>
        <b>{title}</b> <RuleTag number={rule} />
      </p>
      <table aria-label={title}>
        <thead>
          <tr>
            {headings.map((heading, place) => (
              <th key={place} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, place) => (
                <td key={place}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The exact odds of a command, before it is given. */
export function ConsequencesView({
  consequences,
}: {
  readonly consequences: Consequences;
}): JSX.Element {
  const { forecasts, contingencies = [], notes = [] } = consequences;
  if (forecasts.length + contingencies.length + notes.length === 0)
    return <p class="dim">Nothing is rolled for these orders.</p>;
  return (
    <>
      {forecasts.map((forecast, place) => (
        <ForecastView
          key={place}
          forecast={forecast}
          isFirst={place === 0 && contingencies.length === 0}
        />
      ))}
      {contingencies.map((table) => (
        <ContingencyTable key={table.title} table={table} />
      ))}
      {notes.map(({ text, rule }) => (
        <p key={text} class="ruled small">
          {text} <RuleTag number={rule} />
        </p>
      ))}
    </>
  );
}
