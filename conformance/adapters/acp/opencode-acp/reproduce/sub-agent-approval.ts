import { childsApprovalIsLost } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  childsApprovalIsLost,
  'portable/delegation/approval-reaches-the-user',
  'portable/delegation/cancel-during-a-child',
  'portable/delegation/child-says-nothing',
  'portable/delegation/child-uses-a-tool',
  'portable/delegation/denied-call-of-a-child',
]);
