<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>${project.parent.basedir}/iqa</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/mad-workbench.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>src/packaging/icon.png</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.parent.basedir}</directory>
      <outputDirectory/>
      <includes>
        <include>iqa.cmd</include>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
        <include>licenses/**</include>
        <include>sample-images/**</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${library.licenses}</directory>
      <outputDirectory>licenses/libraries</outputDirectory>
      <includes>
        <include>**/*LICENSE*</include>
        <include>**/*NOTICE*</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${library.sources}</directory>
      <outputDirectory>licenses</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
