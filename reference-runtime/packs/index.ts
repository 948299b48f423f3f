export type {
  PackAuditRecord,
  PackCode,
  PackEvent,
  PackFault,
  PackGrant,
  PackInvoker,
  PackLand,
} from '../../schemas/generated/index.js';
export { PackError } from './fault.js';
export type {
  PackAuditQuery,
  PackCaller,
  PackCommandInfo,
  PackConfirmation,
  PackDelivery,
  PackInfo,
  PackInstallation,
  PackInvocation,
  PackOutcome,
  PackSchedule,
  PackSensed,
  PackStoreOptions,
  PackTriggering,
} from './options.js';
export { PackStore } from './pack-store.js';
