appId: app.sandtable
productName: Sandtable
directories:
  output: dist
files:
  - out/**
# better-sqlite3 ships binaries that load in Electron as they are.
npmRebuild: false
linux:
  target: tar.gz
  category: Game
mac:
  target: dmg
  category: public.app-category.board-games
win:
  target: nsis
