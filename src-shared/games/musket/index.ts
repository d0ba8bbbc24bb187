import { builtInDocument } from '../../engine/former-programs';
import text from '../../shelf/musket.yaml?raw';
import { UPGRADE } from './upgrade';

export const musket = builtInDocument('musket', text, UPGRADE);
