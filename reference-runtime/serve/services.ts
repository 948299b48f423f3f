import type { Service } from './service.js';

/** The parts that serve methods besides `run`. */
export const services: readonly Service[] = [];
