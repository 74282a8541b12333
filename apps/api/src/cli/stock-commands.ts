import type { Command } from 'commander';

export function addStockCommands(_program: Command): void {}
