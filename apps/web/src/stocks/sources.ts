export const ZONE_SOURCES: Record<string, string> = {
  option: 'as given',
  stored: 'from the stored stock',
  format: 'from the file’s format',
  code: 'from the stock code',
  default: 'the default',
};

export const TICK_SOURCES = {
  given: 'as given',
  inferred: 'inferred from the prices',
  table: 'from the market’s table',
};
