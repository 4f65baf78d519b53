<?xml version="1.0" encoding="UTF-8"?>
<!-- Wraps the runnable jar and a Java runtime into an app for the system that this runs on. -->
<project name="jpackage" default="app">
  <target name="app">
    <property name="input" location="${build}/jpackage-input"/>
    <delete dir="${input}"/>
    <delete dir="${build}/jpackage"/>
    <copy file="${build}/mad-workbench.jar" todir="${input}"/>
    <copy todir="${input}/licenses" includeEmptyDirs="false">
      <fileset dir="${build}/classes/META-INF/licenses"/>
      <fileset dir="${build}/library-sources"/>
    </copy>

    <!-- macOS refuses a version that starts with 0. -->
    <condition property="platform" value="--icon src/packaging/icon.icns">
      <os family="mac"/>
    </condition>
    <condition property="platform" value="--icon src/packaging/icon.ico --app-version ${version} --win-console">
      <os family="windows"/>
    </condition>
    <property name="platform" value="--icon src/packaging/icon.png --app-version ${version}"/>

    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name iqa --main-jar mad-workbench.jar ${platform}"/>
      <arg line="--vendor 'The MAD Workbench authors'"/>
      <arg line="--add-modules java.se,jdk.accessibility,jdk.charsets,jdk.management,jdk.unsupported,jdk.zipfs"/>
      <!-- Without bin/java, which is stripped by default, the app could not restart itself. -->
      <arg line="--jlink-options '--strip-debug --no-man-pages --no-header-files'"/>
      <arg line="--java-options '-XX:MaxRAMPercentage=80 -XX:+UseParallelGC -XX:NewRatio=100 -XX:NewSize=32m'"/>
      <arg line="--java-options '-XX:+UnlockDiagnosticVMOptions -XX:-C1ProfileBranches -XX:-C1ProfileCalls'"/>
      <arg line="--java-options '-XX:Tier3MinInvocationThreshold=10 -XX:Tier4MinInvocationThreshold=20'"/>
      <arg value="--input"/>
      <arg file="${input}"/>
      <arg value="--dest"/>
      <arg file="${build}/jpackage"/>
    </exec>
  </target>
</project>
