export const REQUEST_CHANNEL = 'sandtable:request';
export const MENU_CHANNEL = 'sandtable:menu';
