import { usePreferredDark } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';
import { useSettings } from '../client/settings';

function resolved(token: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = `var(--${token})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels
    .slice(0, 3)
    .map((channel) => Number(channel).toString(16).padStart(2, '0'))
    .join('')}`;
}

/** Design tokens as `#rrggbb`, for a canvas, which cannot read CSS. They follow the appearance. */
export function useTokenColours<Token extends string>(
  ...tokens: Token[]
): ComputedRef<Record<Token, string>> {
  const settings = useSettings();
  const systemDark = usePreferredDark();
  return computed(() => {
    void [settings.current.appearance, systemDark.value];
    return Object.fromEntries(tokens.map((token) => [token, resolved(token)])) as Record<Token, string>;
  });
}
