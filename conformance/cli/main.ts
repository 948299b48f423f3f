#!/usr/bin/env node
import { createProgram, runProgram } from '../../schemas/support/command.js';
import { addAuthorCommands } from './authoring/author-commands.js';
import { addInteractiveCommands } from './authoring/interactive-commands.js';
import { addProofCommands } from './authoring/proof-commands.js';
import { addModelCommands } from './model/model-commands.js';
import { addParityCommand } from './reporting/parity-command.js';
import { addReportCommand } from './reporting/report-command.js';
import { addExplainCommand } from './suite/explain-command.js';
import { addListCommand } from './suite/list-command.js';
import { addRunCommand } from './suite/run-command.js';
import { addValidateCommand } from './suite/validate-command.js';
import { addAdapterCommands } from './targets/adapter-commands.js';

const program = createProgram('conformance', 'Holds an agent harness to Harness Spec.');
addRunCommand(program);
addListCommand(program);
addExplainCommand(program);
addValidateCommand(program);
addAdapterCommands(program);
addModelCommands(program);
addReportCommand(program);
addParityCommand(program);
addProofCommands(program);
addAuthorCommands(program);
addInteractiveCommands(program);
await runProgram(program, 2);
