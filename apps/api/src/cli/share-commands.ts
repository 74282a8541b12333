import type { Command } from 'commander';

export function addShareCommands(_program: Command): void {}
