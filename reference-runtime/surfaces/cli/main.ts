#!/usr/bin/env node
import { createProgram, runProgram } from '../../../schemas/support/command.js';
import { addAgentCommands } from './agent-commands.js';
import { addBridgeCommands } from './bridge-commands.js';
import { addRulesCommand } from './rules-command.js';
import { addServeCommand } from './serve-command.js';
import { addShellCommand } from './shell-command.js';

const program = createProgram('harness', 'The reference runtime of Harness Spec.');
addAgentCommands(program);
addRulesCommand(program);
addShellCommand(program);
addBridgeCommands(program);
addServeCommand(program);
await runProgram(program, 1);
