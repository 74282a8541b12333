import type { Command } from 'commander';

/** By command. A line that starts with # explains the next. A test demands them, and that each parses. */
const EXAMPLES: Record<string, string> = {
  '': `
    # From nothing to a result, on a simulated market
    lobscope simulate
    echo '{"study": "price", "stocks": ["SIM1-01"]}' > spec.json
    lobscope run spec.json
    # Import, launch and compare in a browser
    lobscope serve --open`,
  serve: `
    lobscope serve --open
    # For others on the network too
    lobscope serve --host 0.0.0.0 --port 8080`,
  doctor: `
    lobscope doctor
    lobscope doctor --json`,
  import: `
    lobscope import books/ --sector Banks
    lobscope import books.csv --queues queues.csv --symbol 700.HK
    # See how a file is read, before anything is stored
    lobscope import odd.csv --column "Best offer=ask_price_1" --dry-run`,
  mappings: `
    lobscope mappings
    lobscope mappings --delete desk`,
  simulate: `
    lobscope simulate --stocks 8 --days 30
    # A control, in which identities say nothing
    lobscope simulate --exchangeable --seed 2`,
  stocks: `
    lobscope stocks
    lobscope stocks | cut -f 1,2`,
  quality: `
    lobscope quality 700.HK
    lobscope quality 700.HK --from 2024-03-01 --label forward --horizon 50`,
  delete: `
    lobscope delete 700.HK --from 2024-03-04 --to 2024-03-04
    lobscope delete SIM1-01 --yes`,
  run: `
    echo '{"study": "price", "stocks": ["700.HK"]}' > spec.json
    lobscope run spec.json --dry-run
    lobscope run spec.json --name "First look" --tag draft
    # A script may repeat this, and still launch once
    lobscope run spec.json --detach --idempotency-key nightly-2024-03-01`,
  list: `
    lobscope list
    lobscope list --tag paper --status finished
    lobscope list runs --stocks 700.HK --sort=-f1
    # Every filter of runs
    lobscope list runs --help`,
  'list experiments': `
    lobscope list experiments --mine --status running,queued
    lobscope list experiments --search "banks forward" --json`,
  'list runs': `
    # The ten that lead the momentum rule by most
    lobscope list runs --sort=-gain.f1 --limit 10
    lobscope list runs --where label=forward --where "f1>=0.5"
    lobscope list runs --experiment ID --columns epochs,mcc > runs.tsv`,
  'list scans': `
    lobscope list scans --stock AMZN`,
  show: `
    lobscope show ID
    lobscope show ID --by stock`,
  watch: `
    lobscope watch ID
    lobscope watch ID --json > results.json`,
  cancel: `
    lobscope cancel ID`,
  retry: `
    lobscope retry ID
    lobscope retry ID --detach`,
  bin: `
    lobscope bin
    lobscope bin add ID
    lobscope bin restore ID`,
  'bin list': `
    lobscope bin list --json`,
  'bin add': `
    lobscope bin add ID`,
  'bin restore': `
    lobscope bin restore ID`,
  export: `
    # One file to send to a co-author
    lobscope export ID --output report.html
    lobscope export ID --format latex --table scores-k20
    lobscope export 700.HK --data books --from 2024-03-01 -o books.parquet`,
  share: `
    lobscope share ID --note Referee
    lobscope share ID --list`,
  unshare: `
    lobscope unshare LINK`,
  score: `
    lobscope export ID --data samples -o samples.parquet
    lobscope score ID predictions.csv --name Logistic
    lobscope score ID --name Logistic --remove`,
  apply: `
    lobscope apply RUN --from 2024-04-01
    lobscope apply RUN --sectors Utilities --detach`,
  backtest: `
    lobscope backtest RUN --by-day
    lobscope backtest RUN --fee-bps 1 --duty-bps 5 --duty-on sells
    lobscope backtest RUN --latency-ms 5 --trades trades.csv`,
  brokers: `
    lobscope brokers ID
    lobscope brokers ID --model fusion --horizon 20 --grouping Clients
    # Every broker, firm and group
    lobscope export ATTRIBUTION --data brokers -o brokers.csv`,
  groups: `
    lobscope groups
    lobscope groups Clients --group "Retail=6996-6999" --group "Banks=18, 26"
    lobscope groups Clients --delete`,
  scan: `
    lobscope scan RUN --stocks AMZN
    lobscope scan RUN --sectors Banks --from 2024-03-01 --alerts-per-day 2`,
  alerts: `
    lobscope alerts SCAN --verdict unreviewed
    lobscope alerts SCAN --csv > alerts.csv`,
  leads: `
    lobscope leads ALERT
    # The brokers that recur across all of a scan's alerts
    lobscope leads SCAN --csv > recurring.csv`,
  orders: `
    lobscope orders ALERT --csv > orders.csv`,
  worker: `
    export DATABASE_URL=postgresql://lobscope@db.example.org/lobscope
    lobscope worker --name gpu-1`,
  workers: `
    lobscope workers`,
  people: `
    lobscope people
    lobscope people invite --role viewer`,
  'people list': `
    lobscope people list --json`,
  'people invite': `
    lobscope people invite --role viewer --note "Visiting student" --days 3`,
  'people role': `
    lobscope people role name@example.org owner`,
  'people remove': `
    lobscope people remove name@example.org`,
  recover: `
    lobscope recover
    lobscope recover name@example.org`,
  tokens: `
    lobscope tokens
    lobscope tokens create nightly`,
  'tokens list': `
    lobscope tokens list --json`,
  'tokens create': `
    lobscope tokens create nightly --days 30`,
  'tokens revoke': `
    lobscope tokens revoke ID`,
  backup: `
    lobscope backup lobscope.backup --replace`,
  restore: `
    lobscope restore lobscope.backup --check
    lobscope restore lobscope.backup`,
};

export function addExamples(command: Command, path: readonly string[] = []): void {
  const examples = EXAMPLES[path.join(' ')];
  if (examples) command.addHelpText('after', `\nExamples:${examples.replace(/^ +/gm, '  ')}`);
  for (const child of command.commands) addExamples(child, [...path, child.name()]);
}
