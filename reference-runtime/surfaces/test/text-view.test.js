import t from 'tap';
import { TextView } from '#dist/reference-runtime/surfaces/terminal/views.js';

t.test("calls with the same id in two delegates' scripts are each shown by their own title", async (t) => {
  const lines = [];
  const view = new TextView({ line: (text) => lines.push(text), wait() {} }, {});
  const inScriptOf = (call_id, event) =>
    view.onEvent({ kind: 'delegated', call_id, event: { kind: 'nested', call_id: 'script', event } });
  for (const path of ['north', 'south'])
    inScriptOf(path, { kind: 'tool-requested', call_id: 'c', name: 'file_read', arguments: { path } });
  for (const path of ['north', 'south'])
    inScriptOf(path, { kind: 'tool-completed', call_id: 'c', failed: false });
  t.match(lines, ['file_read north', 'file_read south']);
});
