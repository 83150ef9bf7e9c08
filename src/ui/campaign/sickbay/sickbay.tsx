import type { JSX } from 'preact';
import { careAboard, inDays } from '../../../campaign/days.ts';
import type { Hand } from '../../../campaign/hand.ts';
import {
  CARE_NAMES,
  CARES,
  type Care,
  fieldedAs,
  isDead,
  isFit,
  isHurt,
} from '../../../campaign/health/health.ts';
import { DAILY_HEALING, daysStalled, daysToHeal } from '../../../campaign/health/recovery.ts';
import { rulesetOf } from '../../../campaign/lookup.ts';
import { BAY_FITS } from '../../../campaign/ship.ts';
import { summaryOf } from '../../../squad/trial.ts';
import { counted } from '../../../words/amounts.ts';
import { RuleTag } from '../../parts/rule-tag.tsx';
import { SoldierPortrait } from '../../squads/soldier-portrait.tsx';
import type { Desk } from '../aboard/desk.ts';
import { HealthBar } from './health-bar.tsx';
import { InjuryList } from './injury-list.tsx';
import { TreatmentList } from './treatment-list.tsx';
import '../care.css';

type Props = Pick<Desk, 'campaign' | 'onOrder'>;

function Prognosis({ hand, aboard }: { readonly hand: Hand; readonly aboard: Care }): JSX.Element {
  const stalled = daysStalled(hand.health, aboard);
  const { undressed, setback } = hand.health;
  return (
    <div class="stack tight">
      <p class="eyebrow">Days to heal</p>
      <dl class="prognosis">
        {CARES.map((care) => (
          <div key={care} data-aboard={care === aboard}>
            <dt class="dim small">
              {CARE_NAMES[care]}
              {care === aboard && ' (aboard)'}
            </dt>
            <dd>{inDays(daysToHeal(hand, care) ?? 0)}</dd>
          </div>
        ))}
      </dl>
      {stalled > 0 && (
        <p class="dim small">
          Outside a hospital, that includes {inDays(stalled)} on which nothing heals,{' '}
          {undressed > setback ? 'for want of First Aid' : 'because of his fever'}.
        </p>
      )}
    </div>
  );
}

function Patient({ desk, hand }: { readonly desk: Props; readonly hand: Hand }): JSX.Element {
  const { character } = hand;
  return (
    <li class="patient stack" aria-label={character.name}>
      <div class="patient-head">
        <SoldierPortrait soldier={character} />
        <div>
          <h3>{character.name}</h3>
          <HealthBar hand={hand} />
        </div>
      </div>
      {isFit(hand) && (
        <>
          <p>
            His wounds if he boarded today:{' '}
            <b>{summaryOf(fieldedAs(hand), rulesetOf(desk.campaign)).health}</b>.{' '}
            <RuleTag number="A23" />
          </p>
          <Prognosis hand={hand} aboard={careAboard(desk.campaign)} />
        </>
      )}
      <InjuryList hand={hand} />
      <TreatmentList desk={desk} patient={hand} />
    </li>
  );
}

/** The dead come first, then the comatose, and then the worst hurt. */
function byUrgency(a: Hand, b: Hand): number {
  return (
    Number(isDead(b)) - Number(isDead(a)) ||
    Number(isFit(a)) - Number(isFit(b)) ||
    b.health.damage - a.health.damage
  );
}

/** Everyone who is hurt, comatose or just dead, and what can be done for him. */
export function Sickbay(desk: Props): JSX.Element {
  const { crew, bay } = desk.campaign;
  const patients = crew.filter((hand) => isHurt(hand) || isDead(hand)).toSorted(byUrgency);
  const marked = crew.filter((hand) => !patients.includes(hand) && hand.health.injuries.length > 0);
  return (
    <section class="panel stack" aria-label="Sickbay">
      <header>
        <h2>The wounded</h2>
        <p class="dim">
          With the ship’s {BAY_FITS[bay].name.toLowerCase()}, a day heals{' '}
          {counted(DAILY_HEALING[careAboard(desk.campaign)], 'point')}, in port or under way.{' '}
          <RuleTag number="U16" />
        </p>
      </header>
      {patients.length === 0 ? (
        <p>Nobody is hurt.</p>
      ) : (
        <ul class="patients">
          {patients.map((hand) => (
            <Patient key={hand.id} desk={desk} hand={hand} />
          ))}
        </ul>
      )}
      {marked.map((hand) => (
        <div key={hand.id} class="ruled">
          <h3 class="eyebrow">{hand.character.name}’s old wounds</h3>
          <InjuryList hand={hand} />
        </div>
      ))}
    </section>
  );
}
