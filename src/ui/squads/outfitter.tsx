import type { JSX } from 'preact';
import type { Gear } from '../../roster/bare.ts';
import { loadOf } from '../../roster/load.ts';
import { gearFaults } from '../../squad/faults.ts';
import { gearTraps } from '../../squad/traps.ts';
import { SlotGauge } from '../parts/slot-gauge.tsx';
import { cue } from '../sound/output.ts';
import './armoury/armoury.css';
import './meters.css';
import { gearOf } from '../../roster/bare.ts';
import { dollars } from '../../words/amounts.ts';
import { Carried } from './armoury/carried.tsx';
import { PresentOdds } from './armoury/odds.tsx';
import { Shelves, type Shopping } from './armoury/shelves.tsx';
import { Remarks } from './remarks.tsx';

/** What a soldier carries, beside all that he could. It lets him be overloaded, and says so. */
export function Outfitter({
  onChange,
  ...props
}: Omit<Shopping, 'onChange'> & { readonly onChange: (gear: Gear) => void }): JSX.Element {
  const { soldier, ruleset } = props;
  const shopping: Shopping = {
    ...props,
    onChange(change) {
      const cost = loadOf({ ...soldier, ...change }).price - loadOf(soldier).price;
      if (cost !== 0) cue(cost > 0 ? 'buy' : 'sell');
      onChange({ ...gearOf(soldier), ...change });
    },
  };
  return (
    <div class="outfitter roomy">
      <div class="stack">
        <section class="panel stack tight" aria-label="Carried">
          <div class="spread">
            <h3>Carried</h3>
            <b>{dollars(loadOf(soldier).price)}</b>
          </div>
          <SlotGauge soldier={soldier} />
          <Carried {...shopping} />
          <Remarks faults={gearFaults(soldier)} traps={gearTraps(soldier)} />
        </section>
        <PresentOdds soldier={soldier} ruleset={ruleset} />
      </div>
      <Shelves {...shopping} />
    </div>
  );
}
