@echo off
rem The command line. The window is Sandtable.exe.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Sandtable.exe" "%~dp0..\resources\app.asar\out\main\cli.js" %*
