<template>
  <header class="bar"><slot /></header>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  align-items: center;
  gap: 4px;
  height: var(--bar);
  padding: 0 12px;
  border-bottom: 2px solid #a9822f;
  background:
    repeating-linear-gradient(
      0deg,
      transparent 0 3px,
      #00000014 3px 4px,
      transparent 4px 9px,
      #ffffff06 9px 11px
    ),
    linear-gradient(90deg, transparent, var(--wood-light) 30%, transparent 55%, var(--wood-light) 85%),
    var(--wood);
  color: var(--on-wood);
  --focus: var(--gold-bright);
}
/* In a narrow window there is room for the tools' words or for their icons, and the words say more. */
@media (width < 1180px) {
  .bar > :deep(.tool:not(:first-child, [aria-label]) > svg) {
    display: none;
  }
}
</style>
