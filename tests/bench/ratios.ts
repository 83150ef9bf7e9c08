import { NORMAL } from '../../src/ai/normal/index.ts';
import { table } from '../../src/cli/layout.ts';
import { FUSED } from '../../src/rulesets/fused/index.ts';
import { record } from './battles.ts';
import { type Rates, race } from './race.ts';
import type { Heat, Recorded } from './racer.ts';
import { eightASide } from './scenarios.ts';
import { verdict } from './spread.ts';

/** Each peer, and the least that our rate over its rate should be. */
const PEERS: Readonly<Record<Heat['id'], { readonly name: string; readonly target: number }>> = {
  commands: { name: 'boardgame.io', target: 3 },
  sight: { name: 'rot.js', target: 1 },
  rolls: { name: 'rpg-dice-roller', target: 5 },
};

function recorded(seed: number): Recorded {
  const scenario = eightASide(seed);
  const { commands } = record({ scenario, ruleset: FUSED, seed, fog: true }, [NORMAL, NORMAL]);
  return { scenario, seed, commands };
}

async function runHeats(): Promise<(Rates & Pick<Heat, 'id'>)[]> {
  const heats: Heat[] = [
    { id: 'commands', battles: [1, 2].map(recorded) },
    { id: 'sight' },
    { id: 'rolls' },
  ];
  const results = [];
  for (const heat of heats) results.push({ id: heat.id, ...(await race(heat)) });
  return results;
}

/** Our rate over the peer's, by comparison. */
export async function measureRatios(): Promise<Record<string, number>> {
  const results = await runHeats();
  return Object.fromEntries(
    results.map(({ id, ours, peer }) => [id, Number((ours / peer).toFixed(2))]),
  );
}

export async function reportRatios(): Promise<string> {
  const rows = (await runHeats()).map(({ id, ours, peer }) => {
    const { name, target } = PEERS[id];
    const rates = [ours, peer].map((rate) => Math.round(rate).toLocaleString('en-GB'));
    const ratio = ours / peer;
    return [id, ...rates, name, ratio.toFixed(2), String(target), verdict(ratio >= target)];
  });
  const headings = ['', 'ours', 'peer', '', 'ratio', 'target'];
  return `Operations a second of processor time\n${table([headings, ...rows], [1, 2, 4, 5])}`;
}
