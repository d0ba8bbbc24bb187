export const REQUEST_CHANNEL = 'sandtable:request';
export const SIGNAL_CHANNEL = 'sandtable:signal';
