import { latin1, reproduceInFolder } from '../../portable-scenarios.js';
import { ALL_WIRES } from '../../reproduction.js';
import { callOf } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduceInFolder(
  (wire, baseUrl, workspace) => using({ workspace })(wire, baseUrl, () => ''),
  ALL_WIRES,
  latin1((old_string, new_string, id) =>
    callOf('mastra_workspace_edit_file', { path: 'notes.txt', old_string, new_string }, id),
  ),
);
