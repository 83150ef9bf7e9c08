import type { CraftId } from '../events.ts';
import type { DogfightEvent } from './events.ts';
import type { Craft, Dogfight } from './state.ts';

type Change = (craft: Craft) => Partial<Craft>;

function changeAll(state: Dogfight, change: Change): Dogfight {
  return { ...state, craft: state.craft.map((each) => ({ ...each, ...change(each) })) };
}

function changeOne(state: Dogfight, id: CraftId, change: Change): Dogfight {
  const craft = state.craft.map((each) => (each.id === id ? { ...each, ...change(each) } : each));
  return { ...state, craft };
}

function lessOne<Count extends number | null>(
  counts: readonly Count[],
  place: number,
): (Count | number)[] {
  return counts.map((count, at) => (at === place && count !== null ? count - 1 : count));
}

function offTheTail({ tailing, holds }: Craft, of: CraftId): Partial<Craft> {
  return { tailing: tailing === of ? null : tailing, holds: holds.filter((id) => id !== of) };
}

function positioned(state: Dogfight, hunter: CraftId, hunted: CraftId): Dogfight {
  const shaken = changeOne(state, hunted, (each) => offTheTail(each, hunter));
  return changeOne(shaken, hunter, ({ holds, locks }) => ({
    tailing: hunted,
    holds: [...holds, hunted],
    locks: locks.map((rounds, id) => (id === hunted ? rounds + 1 : rounds)),
  }));
}

function closed({ tailing, locks, holds }: Craft): Partial<Craft> {
  return {
    tailing: tailing !== null && holds.includes(tailing) ? tailing : null,
    locks: locks.map((rounds, id) => (holds.includes(id) ? rounds : 0)),
    met: [],
    holds: [],
    hasFired: false,
    hasMoved: false,
  };
}

export function apply(state: Dogfight, event: DogfightEvent): Dogfight {
  switch (event.type) {
    case 'approached':
      return { ...state, approach: event.approach };
    case 'awaited':
      return { ...state, agenda: event.agenda };
    case 'ordered': {
      const sealed = changeOne(state, event.craft, () => ({ sealed: event.orders }));
      return { ...sealed, agenda: state.agenda.slice(1) };
    }
    case 'revealed':
      return changeAll(state, ({ id, fuel, flown }) => {
        const orders = event.orders[id];
        if (!orders) return {};
        return {
          orders,
          flown: [...flown, orders],
          sealed: null,
          fuel: fuel - Number(orders.burns),
        };
      });
    case 'manoeuvred': {
      const tried = changeOne(state, event.craft, (each) => ({
        ...offTheTail(each, event.target),
        met: [...each.met, event.target],
      }));
      return event.won ? positioned(tried, event.craft, event.target) : tried;
    }
    case 'stunted':
      if (event.stunt === 'scorch')
        return changeOne(state, event.craft, () => ({ hasFired: true }));
      return event.stunt === 'reversal' && event.won
        ? positioned(state, event.craft, event.target)
        : state;
    case 'fired': {
      const { set, hit } = event;
      if (set === null) return state;
      return changeOne(state, event.craft, ({ bursts, jammed }) => ({
        hasFired: true,
        bursts: lessOne(bursts, set),
        jammed: hit === 'fumble' ? [...jammed, set] : jammed,
      }));
    }
    case 'launched':
      return changeOne(state, event.craft, ({ missiles }) => ({
        hasFired: true,
        missiles: lessOne(missiles, event.rack),
      }));
    case 'evaded':
      return changeOne(state, event.craft, ({ decoys, fuel }) =>
        event.by === 'decoy' ? { decoys: decoys - 1 } : { fuel: fuel - 1, hasMoved: true },
      );
    case 'arrived':
      return state;
    case 'damaged': {
      const hull = Math.max(0, (state.craft[event.craft]?.hull ?? 0) - event.points);
      const struck = changeOne(state, event.craft, () => ({ hull }));
      if (hull > 0) return struck;
      return changeAll(struck, (each) =>
        each.id === event.craft ? { tailing: null, holds: [] } : offTheTail(each, event.craft),
      );
    }
    case 'disabled':
      return changeOne(state, event.craft, ({ faults }) => ({ faults: [...faults, event.system] }));
    case 'repaired':
      return changeOne(state, event.craft, ({ faults }) => ({
        faults: faults.filter((system) => system !== event.system),
      }));
    case 'unjammed':
      return changeOne(state, event.craft, () => ({ jammed: [] }));
    case 'sent':
      return changeOne(state, event.craft, ({ sent }) => ({ sent: sent + 1 }));
    case 'closed':
      return changeAll(state, closed);
  }
}
