<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.madworkbench</groupId>
    <artifactId>mad-workbench</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>app</artifactId>
  <description>The iqa command and the desktop workbench.</description>

  <properties>
    <!-- AssertJ Swing reads a private field of java.util.TimerTask. -->
    <argLine>--add-opens java.base/java.util=ALL-UNNAMED</argLine>
    <!-- Nothing depends on this module. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <jfreechart.version>1.5.6</jfreechart.version>
    <library.licenses>${project.build.outputDirectory}/META-INF/licenses/libraries</library.licenses>
    <library.sources>${project.build.directory}/library-sources</library.sources>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.madworkbench</groupId>
      <artifactId>kernels</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>${flatlaf.version}</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-extras</artifactId>
      <version>${flatlaf.version}</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
    </dependency>
    <dependency>
      <groupId>com.miglayout</groupId>
      <artifactId>miglayout-swing</artifactId>
      <version>11.4.2</version>
    </dependency>
    <dependency>
      <groupId>org.jfree</groupId>
      <artifactId>jfreechart</artifactId>
      <version>${jfreechart.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../sample-images</directory>
        <targetPath>sample-images</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <id>runnable-jar</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/mad-workbench.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <!-- Several libraries use these names; META-INF/licenses has each one's. -->
                    <exclude>META-INF/LICENSE*</exclude>
                    <exclude>META-INF/NOTICE*</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.madworkbench.app.Main</mainClass>
                  <manifestEntries>
                    <!-- TwelveMonkeys' plug-ins take their vendor and version from here. -->
                    <Implementation-Title>MAD Workbench</Implementation-Title>
                    <Implementation-Vendor>The MAD Workbench authors</Implementation-Vendor>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <!-- So that reading PNG or JPEG need not load every ImageIO plug-in. -->
                    <Add-Exports>java.desktop/com.sun.imageio.plugins.png java.desktop/com.sun.imageio.plugins.jpeg</Add-Exports>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.madworkbench</groupId>
          <artifactId>iqa-core</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-swing</artifactId>
          <version>3.17.1</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.tngtech.archunit</groupId>
          <artifactId>archunit</artifactId>
          <version>1.4.1</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>

    <!-- What a release needs. The launcher's own build leaves it out with -DjarOnly. -->
    <profile>
      <id>release</id>
      <activation>
        <property>
          <name>!jarOnly</name>
        </property>
      </activation>
      <build>
        <resources>
          <resource>
            <directory>../licenses</directory>
            <targetPath>META-INF/licenses</targetPath>
          </resource>
          <resource>
            <directory>..</directory>
            <includes>
              <include>LICENSE</include>
            </includes>
            <targetPath>META-INF/licenses</targetPath>
          </resource>
        </resources>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>org.madworkbench</excludeGroupIds>
              <silent>true</silent>
            </configuration>
            <executions>
              <execution>
                <id>library-licenses</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>unpack-dependencies</goal>
                </goals>
                <configuration>
                  <includes>*LICENSE*,*NOTICE*,META-INF/*LICENSE*,META-INF/*NOTICE*</includes>
                  <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
                  <outputDirectory>${library.licenses}</outputDirectory>
                </configuration>
              </execution>
              <execution>
                <id>library-list</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>list</goal>
                </goals>
                <configuration>
                  <outputFile>${project.build.directory}/libraries.txt</outputFile>
                </configuration>
              </execution>
              <!-- The LGPL asks that JFreeChart's source travels with it. -->
              <execution>
                <id>library-sources</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <artifact>org.jfree:jfreechart:${jfreechart.version}:jar:sources</artifact>
                  <outputDirectory>${library.sources}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <version>3.7.1</version>
            <executions>
              <execution>
                <id>archive</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <descriptors>
                    <descriptor>src/packaging/archive.xml</descriptor>
                  </descriptors>
                  <finalName>mad-workbench-${project.version}</finalName>
                  <appendAssemblyId>false</appendAssemblyId>
                  <attach>false</attach>
                  <tarLongFileMode>posix</tarLongFileMode>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- -Pjpackage makes target/jpackage/iqa, an app that brings its own Java. -->
    <profile>
      <id>jpackage</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <id>self-contained-app</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <ant antfile="src/packaging/jpackage.xml">
                      <property name="build" value="${project.build.directory}"/>
                      <property name="version" value="${project.version}"/>
                    </ant>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
