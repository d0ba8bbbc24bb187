@echo off
rem The command line. The window is Sandtable.exe.
setlocal
set ELECTRON_RUN_AS_NODE=1
rem Sandtable writes UTF-8, so the console reads that until it ends. chcp would swallow piped input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set SANDTABLE_CODE_PAGE=%%p
chcp 65001 <nul >nul
"%~dp0..\Sandtable.exe" "%~dp0..\resources\app.asar\out\main\cli.js" %*
set SANDTABLE_EXIT=%errorlevel%
chcp %SANDTABLE_CODE_PAGE% <nul >nul
exit /b %SANDTABLE_EXIT%
