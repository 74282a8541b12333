export interface Example {
  readonly title: string;
  readonly purpose: string;
  /** It may declare `$stock`, `$experiment` and `$key`, which are filled in as it opens. */
  readonly query: string;
}

/** In an order in which they run on an empty installation. None replaces or deletes anything. */
export const EXAMPLES: readonly Example[] = [
  {
    title: 'List stocks',
    purpose: 'Filters and pages.',
    query: `# Ctrl-Enter runs this.
# Ctrl-Space lists what can be asked.
query Stocks {
  stockCount
  stocks(limit: 10, offset: 0) {
    symbol
    sector
    simulated
    days
    ticks
    tradingDays(limit: 2) {
      date
      ticks
    }
  }
}
`,
  },
  {
    title: 'Simulate a market',
    purpose: 'Stores two small simulated stocks.',
    query: `mutation Simulate {
  simulateMarket(
    input: { seed: 99, stocks: 2, days: 10, ticksPerDay: 2000 }
  ) {
    id
    status
  }
}
`,
  },
  {
    title: 'Read a book',
    purpose: "A stock's first ticks, as exact decimals.",
    query: `query Books($stock: String!) {
  snapshots(stock: $stock, limit: 2) {
    time
    bids {
      price
      size
    }
    asks {
      price
      size
    }
  }
}
`,
  },
  {
    title: 'Launch an experiment',
    purpose: 'Trains one model for one epoch.',
    query: `# Run it again, and the key
# gives the same experiment.
mutation Launch($stock: String!, $key: String!) {
  launchExperiment(
    spec: { study: "price", stocks: [$stock], epochs: 1 }
    name: "From GraphiQL"
    idempotencyKey: $key
  ) {
    id
    status
  }
}
`,
  },
  {
    title: 'Follow its runs',
    purpose: 'A subscription to the latest price experiment.',
    query: `# It sends the present state first,
# and ends when the runs have.
subscription Follow($experiment: ID!) {
  runUpdated(experimentId: $experiment) {
    stock
    model
    status
    progress
    error
    test {
      f1
    }
  }
}
`,
  },
  {
    title: 'Read its answer',
    purpose: 'The sentence, warnings and 95% intervals.',
    query: `query Answer($experiment: ID!) {
  experiment(id: $experiment) {
    name
    report {
      summary
      notes {
        text
      }
      scores(by: all) {
        predictor
        horizon
        test {
          f1 {
            value
            low
            high
          }
        }
      }
    }
  }
}
`,
  },
  {
    title: 'Group scores',
    purpose: 'Every price run, by sector, model and horizon.',
    query: `query Scores {
  scores(
    filter: { study: "price" }
    by: [sector, model, horizon]
  ) {
    total
    rows {
      sector
      model
      horizon
      runs
      simulated
      f1
      momentum {
        f1
      }
    }
  }
}
`,
  },
  {
    title: 'Find the best runs',
    purpose: 'Sorted on the server by test F1.',
    query: `query BestRuns {
  searchRuns(
    filter: { study: "price", statuses: [finished] }
    orderBy: [{ by: "f1", descending: true }]
    limit: 5
  ) {
    total
    runs {
      stock
      model
      horizon
      test {
        f1
      }
      experiment {
        name
      }
    }
  }
}
`,
  },
  {
    title: 'Review alerts',
    purpose: "The latest scans' strongest unreviewed alerts.",
    query: `query Alerts {
  scans(limit: 3) {
    status
    alertCount(verdict: unreviewed)
    alerts(verdict: unreviewed, limit: 5) {
      stock
      start
      score
      threshold
    }
  }
}
`,
  },
];
