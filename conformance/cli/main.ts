#!/usr/bin/env node
import { createProgram, runProgram } from '../../schemas/command.js';
import { addAdapterCommands } from './adapter-commands.js';
import { addAuthorCommands } from './author-commands.js';
import { addExplainCommand } from './explain-command.js';
import { addListCommand } from './list-command.js';
import { addParityCommand } from './parity-command.js';
import { addProofCommands } from './proof-commands.js';
import { addReportCommand } from './report-command.js';
import { addRunCommand } from './run-command.js';
import { addValidateCommand } from './validate-command.js';

const program = createProgram('conformance', 'Holds an agent harness to Harness Spec.');
addRunCommand(program);
addListCommand(program);
addExplainCommand(program);
addValidateCommand(program);
addAdapterCommands(program);
addReportCommand(program);
addParityCommand(program);
addProofCommands(program);
addAuthorCommands(program);
await runProgram(program, 2);
