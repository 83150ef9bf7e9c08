import {
  defenceShot,
  SYSTEM_NAMES,
  systemTest,
  warhead,
} from '../../rulesets/quality/rules/ship-damage.ts';
import { torpedoDamage } from '../../rulesets/quality/rules/ships-guns.ts';
import { type Drawing, drawing, either } from './figure.ts';

export const SHIP_DUEL_DRAWINGS: readonly Drawing[] = [
  drawing(torpedoDamage, () => ({ title: 'Damage' })),
  drawing(defenceShot, () => ({ title: 'Point defence', mark: either('Stopped', 'Missed') })),
  drawing(warhead, () => ({ title: 'Warhead' })),
  drawing(systemTest, ({ system }) => ({
    title: SYSTEM_NAMES[system],
    mark: either('Fails', 'Holds', 'severe'),
  })),
];
