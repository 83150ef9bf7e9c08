import { whyNot } from '../act.ts';
import { usualParty } from '../boarding.ts';
import type { Order } from '../order.ts';
import type { Campaign } from '../state.ts';
import { nursing, resting, wakingInPort, wakingOnStation } from './care.ts';
import { chosenOffer } from './course.ts';
import { gearing, selling } from './gear.ts';
import { hiring, yardWork } from './spending.ts';
import { training } from './training.ts';
import { working } from './work.ts';

/** What he would like done, the most pressing first. It need not be allowed. */
function* wishes(campaign: Campaign): Generator<Order> {
  yield* nursing(campaign);
  yield* training(campaign);
  switch (campaign.stage.name) {
    case 'port':
      yield* selling(campaign);
      yield* wakingInPort(campaign);
      yield* working(campaign);
      yield* hiring(campaign);
      yield* yardWork(campaign, 'need');
      yield* resting(campaign);
      yield* gearing(campaign, 'need');
      yield* yardWork(campaign, 'comfort');
      yield* gearing(campaign, 'comfort');
      yield { type: 'accept', mission: chosenOffer(campaign).mission };
      break;
    case 'station':
      yield* wakingOnStation(campaign);
      yield* working(campaign);
      yield { type: 'fly', isAutomatic: false };
      yield { type: 'board', party: usualParty(campaign) };
      yield { type: 'abandon' };
      break;
    case 'debrief':
      yield* working(campaign);
      yield { type: 'depart' };
  }
}

/** The scripted commander's order between fights. He knows the odds, and never the campaign's dice. */
export function nextOrder(campaign: Campaign): Order {
  for (const order of wishes(campaign)) if (whyNot(campaign, order) === null) return order;
  throw new Error(
    `The campaign of seed ${campaign.seed} allows no order in its ${campaign.stage.name} stage`,
  );
}
