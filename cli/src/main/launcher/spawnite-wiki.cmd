@echo off
rem Runs spawnite-wiki.jar, which lies beside this script, with the flags that start Java fastest.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:CompileThresholdScaling=0.25 -Dsun.reflect.inflationThreshold=1500 %JAVA_OPTS% -jar "%~dp0spawnite-wiki.jar" %*
exit /b %ERRORLEVEL%
