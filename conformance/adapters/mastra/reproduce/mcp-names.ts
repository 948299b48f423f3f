import { serverListing } from '../../library-setup.js';
import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { done } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using({ server: serverListing(['orders.list', 'orders_list']) }), ALL_WIRES, {
  fixture: 'portable/mcp-lists/names-that-collide',
  fault:
    'two tools of a server had the same name once rewritten, and the run failed before its first request',
  replies: [done],
  shows: ({ threw = '' }) => /same name/.test(threw),
});
