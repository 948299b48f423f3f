import { childsApprovalIsLost } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [childsApprovalIsLost, 'portable/delegation/approval-reaches-the-user']);
