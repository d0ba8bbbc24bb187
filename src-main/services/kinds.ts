import type { ItemKind } from '@shared/api/library';
import type { Kind } from './context';
import { matchKind } from './match-kind';
import { seasonKind } from './season-kind';

export const KINDS: Record<ItemKind, Kind> = { match: matchKind, season: seasonKind };
