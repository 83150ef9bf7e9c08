import type { JSX } from 'preact';
import type { Desk } from '../aboard/desk.ts';
import { Rest } from '../port/rest.tsx';
import { Sickbay } from './sickbay.tsx';

/** The sickbay and, in port, the days that can be spent there. */
export function Ward(desk: Desk): JSX.Element {
  const { campaign, onOrder } = desk;
  return (
    <>
      <Sickbay campaign={campaign} onOrder={onOrder} />
      {campaign.stage.name === 'port' && <Rest {...desk} />}
    </>
  );
}
