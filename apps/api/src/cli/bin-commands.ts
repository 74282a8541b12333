import type { Command } from 'commander';

export function addBinCommands(_program: Command): void {}
