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

set "NAME="
pushd "%ROOT%"
for /f "usebackq delims=" %%n in (`call "%JAVA%" -XX:TieredStopAtLevel=1 app\src\packaging\Checkout.java`) do set "NAME=%%n"
popd
if "%NAME%"=="failed" exit /b 4
set "JAR=%ROOT%target\launcher\%NAME%"
if defined NAME goto run
>&2 echo iqa: install a JDK 17 or later, or set JAVA_HOME
exit /b 4

:run
rem PoCL's own handler would turn Java's division by zero into a wrong number.
set "POCL_SIGFPE_HANDLER=0"
rem A small young generation keeps the process near the size of its images.
set "COLLECTOR=-XX:+UseParallelGC -XX:NewRatio=100 -XX:NewSize=32m"
for %%v in (IQA_JAVA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%v call :yield %%v
set "COMPILING=-XX:+UnlockDiagnosticVMOptions -XX:-C1ProfileBranches -XX:-C1ProfileCalls -XX:Tier3MinInvocationThreshold=10 -XX:Tier4MinInvocationThreshold=20"
"%JAVA%" -Diqa.launched -XX:MaxRAMPercentage=80 %COLLECTOR% %COMPILING% -XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning,gc+ergo=off:stderr %IQA_JAVA_OPTS% -jar "%JAR%" %*
if not errorlevel 9009 exit /b %ERRORLEVEL%
>&2 echo iqa: install Java 17 or later, or set JAVA_HOME
exit /b 4

rem Java refuses two collectors, so ours gives way to one that this variable names.
:yield
set %1| findstr /r /c:"-XX:+Use.*GC" >nul
if not errorlevel 1 set "COLLECTOR="
exit /b
