import { count } from '@lobscope/ml/comparison/wording';
import type { Alert } from '../../alerts/alert-types.js';
import type { AlertLeads, BrokerLead } from '../../alerts/leads/lead-types.js';
import type { RecurringBroker, ScanLeads } from '../../alerts/leads/recurrence-types.js';
import type { Scan } from '../../alerts/scan-types.js';
import type { Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { connect } from '../connect.js';
import { saveExport } from '../results/save-export.js';
import { inform, print, printJson, printProse, printWarning } from '../terminal/print.js';
import { markSimulated, printTable } from '../terminal/table.js';

const SUBJECT = 'query ($id: ID!) { alert(id: $id) { id } scan(id: $id) { id } }';

const OF_ALERT = `query ($id: ID!) {
  alert(id: $id) {
    id stock simulated date start end
    leads {
      absence queues moves slackSeconds
      brokers {
        rank broker name came went usualMoves strength standsOut bids asks bestLevel deepestLevel
        firstCameAt lastWentAt medianStayMs
      }
    }
  }
}`;

const OF_SCAN = `query ($id: ID!) {
  scan(id: $id) {
    id status simulated
    leads {
      pending days alerts absences testedBrokers falseDiscoveryRate
      brokers {
        rank broker name simulated stocks alerts listedFirst moves expectedMoves qValue recurs strongestAlerts { id rank }
      }
    }
  }
}`;

const CAUTION =
  'These are leads, not findings: a broker sends the orders of many clients, and most cancelling is honest.';

type AlertWithLeads = Alert & { leads: AlertLeads & { brokers: BrokerLead[] } };
type ScanWithLeads = Scan & { leads: ScanLeads & { brokers: RecurringBroker[] } };

const titleOf = ({ broker, name }: BrokerLead | RecurringBroker): string =>
  broker === 0 ? 'undisclosed' : [broker, name].filter(Boolean).join(' ');

function printAlertLeads({ stock, simulated, date, leads }: AlertWithLeads): void {
  if (leads.absence) return printProse(leads.absence);
  printTable(
    leads.brokers.map((lead) => ({
      Broker: titleOf(lead),
      Came: lead.came,
      Went: lead.went,
      Usual: lead.usualMoves.toFixed(1),
      Strength: lead.strength.toFixed(1),
      'Stands out': lead.standsOut ? 'yes' : 'no',
      Bids: lead.bids,
      Asks: lead.asks,
      'Median stay (ms)': Math.round(lead.medianStayMs),
    })),
  );
  const nobody = leads.brokers[0].standsOut ? '' : ' No broker stands out from its usual activity.';
  printProse(`\n${markSimulated(stock, simulated)} on ${date}, from ${count(leads.queues, 'queue')}.${nobody}`);
  printProse(CAUTION);
}

function printScanLeads({ id, simulated, leads }: ScanWithLeads): void {
  const recurring = leads.brokers.filter(({ recurs }) => recurs);
  if (recurring.length > 0) {
    printTable(
      recurring.map((each) => ({
        Broker: markSimulated(titleOf(each), each.simulated),
        Alerts: each.alerts,
        'Listed first': each.listedFirst,
        Moves: each.moves,
        Expected: each.expectedMoves.toFixed(1),
        q: each.qValue.toPrecision(2),
        'Strongest in': each.strongestAlerts[0].id,
      })),
      { id: 'Strongest in' },
    );
    print();
  }
  if (leads.days > 0) {
    printProse(
      `Brokers that recur in ${markSimulated(count(leads.alerts, 'alert'), simulated)} more than their activity ` +
        `explains: ${recurring.length} of ${leads.testedBrokers}, at a false-discovery rate of ` +
        `${100 * leads.falseDiscoveryRate}%.\n${CAUTION}\nFor the others too: lobscope leads ${id} --csv`,
    );
  } else if (leads.absences.length === 0) print('This scan has no alerts.');
  for (const absence of leads.absences) printWarning(absence);
}

/** The server holds each request for a moment while it searches, so this needs no pause of its own. */
async function awaitScanLeads(client: Client, id: string): Promise<ScanWithLeads> {
  for (let asked = 0; ; asked++) {
    const { scan } = await client.request<{ scan: ScanWithLeads }>(OF_SCAN, { id });
    const { pending, days, absences } = scan.leads;
    if (!pending) return scan;
    if (days === 0) throw new CommandError(`${absences.join(' ')} Wait for it, or cancel it.`);
    if (asked === 0) inform(`Reading the queues of ${count(days, 'stock-day')}.`);
  }
}

export async function leadsCommand(id: string, { csv, json }: { csv?: boolean; json?: boolean }): Promise<void> {
  await using client = await connect();
  const found = await client.request<Record<'alert' | 'scan', object | null>>(SUBJECT, { id });
  if (found.alert) {
    if (csv) return await saveExport(client, 'leads', { alert: id });
    const { alert } = await client.request<{ alert: AlertWithLeads }>(OF_ALERT, { id });
    return json ? printJson(alert) : printAlertLeads(alert);
  }
  if (!found.scan) throw new CommandError(`There is no alert or scan with the id "${id}".`);
  const scan = await awaitScanLeads(client, id);
  if (csv) return await saveExport(client, 'recurring', { scan: id });
  return json ? printJson(scan) : printScanLeads(scan);
}
