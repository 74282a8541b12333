/** A stay is brief within either limit. The second is for quiet stocks, where few orders last only seconds. */
export const BRIEF_STAY = { seconds: 10, queues: 25 };
/** From this strength up, a lead is said to stand out. */
export const STANDING_OUT = 3;
export const MOST_LEADS_PER_ALERT = 20;
export const FALSE_DISCOVERY_RATE = 0.05;

/** One stock's day. */
export interface LeadTask {
  /** Encoded blocks, in time order. There is at least one. */
  readonly queues: readonly Uint8Array[];
  /** All that one scan raised on it. */
  readonly alerts: readonly { readonly id: string; readonly firstNs: bigint; readonly lastNs: bigint }[];
}

/** A broker whose entries came and went during an alert. A move is one coming or going. */
export interface Lead {
  readonly broker: number;
  readonly came: number;
  readonly went: number;
  /** The entries that made those moves, by side. */
  readonly bids: number;
  readonly asks: number;
  /** Of the levels that they joined. Null where the queues give none. */
  readonly bestLevel: number | null;
  readonly deepestLevel: number | null;
  readonly firstCameNs: bigint;
  readonly lastWentNs: bigint;
  readonly medianStayMs: number;
  /** Its mean in as many consecutive moves outside alerts. */
  readonly usualMoves: number;
  /** How far it exceeds that, in its own standard deviations. */
  readonly strength: number;
  /** Never where the day has too few moves outside alerts to show what is usual. */
  readonly standsOut: boolean;
}

export interface AlertLeads {
  readonly id: string;
  /** How many queues were stamped during the alert, and how many moves all brokers made. */
  readonly queues: number;
  readonly moves: number;
  /** The strongest first. */
  readonly leads: readonly Lead[];
}

/** What some alerts say of one broker. Tallies add up. */
export interface Tally {
  /** Those in which it moved, and those in which it was the first lead. */
  readonly alerts: number;
  readonly listedFirst: number;
  readonly moves: number;
  readonly expectedMoves: number;
  /** For each way in which alerts may lean to it, the log of how much likelier that makes its moves than chance does. */
  readonly logRatios: readonly number[];
  readonly strongest: readonly { readonly id: string; readonly strength: number }[];
}

/** By broker. */
export type Tallies = Map<number, Tally>;

export interface DayLeads {
  /** How far outside an alert a queue's stamp may lie and still count. */
  readonly slackSeconds: number;
  /** In the order of the task. */
  readonly alerts: readonly AlertLeads[];
  readonly tallies: Tallies;
}
