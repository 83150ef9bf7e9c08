import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { inSentence } from '../../../roster/arms.ts';
import { loadOf } from '../../../roster/load.ts';
import { gearFaults } from '../../../squad/faults.ts';
import { gearTraps } from '../../../squad/traps.ts';
import { dollars } from '../../../words/amounts.ts';
import { Choice } from '../../parts/choice.tsx';
import { RuleTag } from '../../parts/rule-tag.tsx';
import { SlotGauge } from '../../parts/slot-gauge.tsx';
import { Remarks } from '../remarks.tsx';
import { moneyLeft } from '../words.ts';
import { canHold } from './gear.ts';
import { BeforeAndAfter } from './odds.tsx';
import type { Offer } from './offers.ts';
import type { Shopping } from './shelves.tsx';

function describeCost(cost: number, money: number | undefined): string {
  const words = cost < 0 ? `Saves ${dollars(-cost)}` : `Costs ${dollars(cost)}`;
  return money === undefined ? words : `${words}: ${moneyLeft(money - cost)}`;
}

/** All that an offer would do to him, and the button that takes it. */
export function Counter({
  soldier,
  ruleset,
  money,
  offer: { name, rule, deals },
  onChange,
}: Shopping & { readonly offer: Offer }): JSX.Element | null {
  const picked = useSignal(0);
  const counter = useRef<HTMLDivElement>(null);
  useEffect(() => counter.current?.scrollIntoView({ block: 'nearest' }), []);
  const deal = deals[picked.value] ?? deals[0];
  if (!deal) return null;
  const after = { ...soldier, ...deal.change };
  const cost = loadOf(after).price - loadOf(soldier).price;
  const known = gearTraps(soldier).map(({ text }) => text);
  const isHeld = canHold(deal.change);
  return (
    <div class="counter stack tight" ref={counter}>
      {deals.length > 1 && (
        <Choice
          legend="He takes it"
          value={String(deals.indexOf(deal))}
          names={Object.fromEntries(deals.map(({ terms }, place) => [place, terms]))}
          onChange={(place) => {
            picked.value = Number(place);
          }}
        />
      )}
      <BeforeAndAfter soldier={soldier} deal={deal} ruleset={ruleset} />
      <SlotGauge soldier={after} />
      <Remarks
        faults={gearFaults(after)}
        traps={gearTraps(after).filter(({ text }) => !known.includes(text))}
      />
      <div class="spread">
        <p class={money !== undefined && cost > Math.max(0, money) ? 'problem' : undefined}>
          {isHeld ? describeCost(cost, money) : 'A soldier’s sheet has no room for more of these.'}{' '}
          <RuleTag number={rule} />
        </p>
        <button
          type="button"
          class="button primary"
          disabled={!isHeld}
          onClick={() => onChange(deal.change)}
        >
          {deal.verb} {inSentence(name)}
        </button>
      </div>
    </div>
  );
}
