import { builtInDocument } from '../../engine/former-programs';
import text from '../../shelf/ancients.yaml?raw';
import { UPGRADE } from './upgrade';

export const ancients = builtInDocument('ancients', text, UPGRADE);
