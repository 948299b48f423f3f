import type { Command } from 'commander';

export function addRulesCommand(_program: Command): void {}
