/** What Google documents for a call that has no signature, such as one that another model made. */
export const NO_SIGNATURE = 'skip_thought_signature_validator';
