# Used by `npm run package`, which first puts the icon and the licence notices in .cache/package.
appId: app.sandtable
productName: Sandtable
icon: .cache/package/icon.png
directories:
  output: dist
  buildResources: packaging
files:
  - out/**
  - '!**/.sources'
  - '!node_modules/better-sqlite3/{deps,src}/**'
asarUnpack:
  - '**/*.node'
  - node_modules/@napi-rs/canvas-*/**
extraResources:
  - from: .cache/package/NOTICES.md
    to: NOTICES.md
# better-sqlite3 ships binaries that load in Electron as they are.
npmRebuild: false
publish: null
electronLanguages: [en-GB, en-US]
electronFuses:
  # The command line is Electron run as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true
fileAssociations:
  - { ext: sandtable, name: Sandtable library, mimeType: application/x-sandtable }
  - { ext: sandfile, name: Shared Sandtable file, mimeType: application/x-sandfile }
linux:
  # The script then archives the folder with the system's tar, so that nothing has to be downloaded.
  target: dir
  executableName: sandtable-window
  category: Game
  extraFiles:
    - { from: packaging/linux, to: . }
    - { from: packaging/sandtable, to: sandtable }
    - { from: packaging/icon.svg, to: sandtable.svg }
# These two have not been tried.
mac:
  target: dmg
  category: public.app-category.board-games
  extraResources:
    - { from: packaging/sandtable, to: sandtable }
win:
  target: nsis
  extraFiles:
    - { from: packaging/sandtable.cmd, to: bin/sandtable.cmd }
nsis:
  # The installer registers file types only when it installs for every user.
  perMachine: true
