@echo off
rem Starts MAD Workbench, from a release archive or from a checkout, which it builds when need be.
rem
rem   JAVA_HOME      the Java to use, 17 or later; by default the one on PATH
rem   IQA_JAVA_OPTS  further options for it, such as -Xmx12g
setlocal
set "ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
set "JAR=%ROOT%lib\mad-workbench.jar"
if not exist "%ROOT%pom.xml" goto run

set "BUILDS=%ROOT%target\launcher"
set "WORK=%BUILDS%\work"
if not exist "%BUILDS%" mkdir "%BUILDS%" || exit /b 4
set "OUTCOME="
:lock
rem Windows lets one process at a time write a file, which makes the file a lock.
8>&2 2>nul (9>"%BUILDS%\lock" call :refresh 2>&8)
if "%OUTCOME%"=="failed" exit /b 4
if "%OUTCOME%"=="ready" goto run
set /a WAITS+=1
if %WAITS% equ 1 >&2 echo iqa: waiting for another iqa to finish building
if %WAITS% gtr 600 >&2 echo iqa: cannot lock "%BUILDS%\lock"& exit /b 4
ping -n 2 127.0.0.1 >nul
goto lock

:run
rem PoCL's own handler would turn Java's division by zero into a wrong number.
set "POCL_SIGFPE_HANDLER=0"
rem A small young generation keeps the process near the size of its images.
set "COLLECTOR=-XX:+UseParallelGC -XX:NewRatio=100 -XX:NewSize=32m"
set | findstr /r /c:"^[A-Z_]*JAVA[A-Z_]*=.*-XX:+Use.*GC" >nul && set "COLLECTOR="
"%JAVA%" -XX:MaxRAMPercentage=80 %COLLECTOR% -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning,gc+ergo=off:stderr %IQA_JAVA_OPTS% -jar "%JAR%" %*
if errorlevel 9009 >&2 echo iqa: install Java 17 or later, or set JAVA_HOME& exit /b 4
exit /b %ERRORLEVEL%

rem Mirrors the sources into a private folder, and builds there if that changed anything.
:refresh
set "OUTCOME=failed"
robocopy "%ROOT%." "%WORK%" /mir /xd target test .git .idea docs >nul
if errorlevel 1 del "%BUILDS%\current" 2>nul
if exist "%BUILDS%\current" goto built
>&2 echo iqa: building MAD Workbench; the first build also downloads its libraries
pushd "%WORK%"
call mvn -B -ntp -Dmaven.test.skip -DjarOnly clean package <nul >"%BUILDS%\build.log" 2>&1
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" >&2 echo iqa: the build, which needs Maven and a JDK, failed; see "%BUILDS%\build.log"& exit /b
rem A jar that is in use cannot be deleted or replaced, so each build has a name of its own.
del "%BUILDS%\*.jar" >nul 2>nul
set "NAME=mad-workbench-%RANDOM%%RANDOM%.jar"
copy "%WORK%\app\target\mad-workbench.jar" "%BUILDS%\%NAME%" >nul || exit /b
>"%BUILDS%\current" echo %NAME%
:built
set /p NAME=<"%BUILDS%\current"
set "JAR=%BUILDS%\%NAME%"
set "OUTCOME=ready"
exit /b
