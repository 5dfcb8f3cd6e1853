import type { Order } from '../remembered.js';

/** Whether one command is accepted, what it orders, and what we reply. */
export interface Judgement {
  accepted: boolean;
  order?: Order;
  reply?: string;
}

export const accept = (order: Order, reply?: string): Judgement => ({ accepted: true, order, reply });
export const refuse = (reply?: string): Judgement => ({ accepted: false, reply });
