import { MOST_LEADS_PER_ALERT } from '@lobscope/ml/spoofing/leads/types';
import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../server/context.js';
import { OptionalPageArgs, PageArgs, slicePage, toOptionalPage, toPage } from '../../server/paging.js';
import { Alert } from '../alert-types.js';
import { Scan } from '../scan-types.js';
import { AlertLeads, BrokerLead } from './lead-types.js';
import { RecurringBroker, ScanLeads } from './recurrence-types.js';

@Resolver(() => Alert)
class LeadsOfAlertResolver {
  @FieldResolver(() => AlertLeads, {
    description: "The brokers whose entries came and went with its orders, from its day's stored queues.",
  })
  leads(@Root() alert: Alert, @Ctx() { leads }: Context): Promise<AlertLeads> {
    return leads.of(alert);
  }
}

@Resolver(() => AlertLeads)
class AlertLeadsResolver {
  @FieldResolver(() => [BrokerLead], { description: `Up to ${MOST_LEADS_PER_ALERT} leads, the strongest first.` })
  brokers(@Root() { all }: AlertLeads, @Args(() => OptionalPageArgs) page: OptionalPageArgs): BrokerLead[] {
    return slicePage(all, toOptionalPage(page));
  }
}

@Resolver(() => Scan)
class LeadsOfScanResolver {
  @FieldResolver(() => ScanLeads, {
    description:
      'The brokers that recur across its alerts. The first request starts the search, which may take a while.',
  })
  leads(@Root() scan: Scan, @Ctx() { recurrences }: Context): Promise<ScanLeads> {
    return recurrences.of(scan);
  }
}

@Resolver(() => ScanLeads)
class ScanLeadsResolver {
  @FieldResolver(() => [RecurringBroker], {
    description: 'Those who moved in two alerts or more, the strongest evidence first. Any that recur lead the list.',
  })
  brokers(@Root() { all }: ScanLeads, @Args(() => PageArgs) page: PageArgs): RecurringBroker[] {
    return slicePage(all, toPage(page));
  }
}

export const LEAD_RESOLVERS = [LeadsOfAlertResolver, AlertLeadsResolver, LeadsOfScanResolver, ScanLeadsResolver];
