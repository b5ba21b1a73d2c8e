<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.spawnite</groupId>
    <artifactId>spawnite-wiki-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>engine-pages</artifactId>
  <name>Spawnite Wiki reference engine</name>
  <description>A reference engine's registries and manual, bundled into a jar. It is not a shipped engine.</description>

  <properties>
    <module.name>com.spawnite.wiki.engine.pages</module.name>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>com.spawnite</groupId>
        <artifactId>spawnite-maven-plugin</artifactId>
        <executions>
          <execution>
            <!-- Without a phase, Maven would look for the plugin before the reactor has built it. -->
            <phase>process-classes</phase>
            <goals>
              <goal>bundle</goal>
            </goals>
            <configuration>
              <strict>true</strict>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
