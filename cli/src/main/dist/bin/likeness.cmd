@echo off
rem Starts Likeness. Further options for Java, such as -Xmx8g, go in JAVA_OPTS.
setlocal
set "BASE=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%BASE%\runtime\bin\java.exe" set "JAVA=%BASE%\runtime\bin\java.exe"

set MAJOR=0
for /f "tokens=2 delims=.-+ " %%v in ('call "%JAVA%" --full-version 2^>nul') do set MAJOR=%%v
if %MAJOR% lss 25 (
  >&2 echo Likeness needs Java 25 or later. Install it from https://adoptium.net, or set JAVA_HOME to it.
  exit /b 2
)

"%JAVA%" --add-modules jdk.incubator.vector -XX:MaxRAMPercentage=75 -Djava.awt.headless=true %JAVA_OPTS% -jar "%BASE%\lib\likeness.jar" %*
exit /b %ERRORLEVEL%
